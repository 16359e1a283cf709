import type { CsiNode, KubeNode } from '../kube/objects';
import { type Resources, toResources } from '../kube/pods';
import type { Place } from './place';
import type { PodInfo } from './podClass';

/** A node with what runs on it. Only a `ClusterSnapshot` changes it. */
export interface NodeInfo extends Place {
  cordoned: boolean;
  allocatable: Resources;
  /** How many volumes each CSI driver can attach. */
  attachLimits: Resources;
  isPresent: boolean;
  pods: PodInfo[];
  free: Resources;
  /** The sum of its pods' `assumed`. */
  assumed: Resources;
}

export function emptyNode({ name, labels, taints }: Place, allocatable: Resources, attachLimits: Resources = {}): NodeInfo {
  return {
    name,
    labels,
    taints,
    allocatable,
    attachLimits,
    cordoned:  false,
    isPresent: false,
    pods:      [],
    free:      { cpu: 0, memory: 0, pods: Infinity, ...allocatable },
    assumed:   { cpu: 0, memory: 0 },
  };
}

export function nodeInfoOf({ metadata: { name, labels = {} }, spec, status }: KubeNode, csiNode?: CsiNode): NodeInfo {
  const limits = csiNode?.spec.drivers?.map(({ name: driver, allocatable }) => [driver, allocatable?.count ?? Infinity]);
  const node = emptyNode({ name, labels, taints: spec?.taints ?? [] }, toResources(status?.allocatable), Object.fromEntries(limits ?? []));

  node.cordoned = !!spec?.unschedulable;

  return node;
}
