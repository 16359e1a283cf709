import type { CsiNode, KubeNode, Pod, Strings, Taint } from '../kube/objects';
import { type Resources, toResources } from '../kube/pods';
import type { PodClass } from './podClass';

/** What the filters see of a node without its pods. */
export interface Place {
  name: string;
  labels: Strings;
  taints: Taint[];
}

/** A node with what runs on it. */
export interface NodeInfo extends Place {
  cordoned: boolean;
  allocatable: Resources;
  free: Resources;
  /** How many volumes each CSI driver can attach. */
  attachLimits: Resources;
  residents: Resident[];
}

/** A pod on a node. One entry stands for several replicas only where they are independent (see `PodClass`). */
export interface Resident {
  pod: Pod;
  podClass: PodClass;
  count: number;
}

export function emptyNode({ name, labels, taints }: Place, allocatable: Resources): NodeInfo {
  return { name, labels, taints, allocatable, cordoned: false, free: { pods: Infinity, ...allocatable }, attachLimits: {}, residents: [] };
}

export function nodeInfoOf({ metadata: { name, labels = {} }, spec, status }: KubeNode, csiNode?: CsiNode): NodeInfo {
  const node = emptyNode({ name, labels, taints: spec?.taints ?? [] }, toResources(status?.allocatable));

  node.cordoned = !!spec?.unschedulable;
  for (const { name: driver, allocatable } of csiNode?.spec.drivers ?? []) {
    node.attachLimits[driver] = allocatable?.count ?? Infinity;
  }

  return node;
}
