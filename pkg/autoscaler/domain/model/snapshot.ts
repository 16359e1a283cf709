// The one description of a cluster: what the live view holds, an export writes and a replay reads. See docs/formats.md.
import type { Sample } from '../autoscaler/events/sizes';
import type { Machine, MachineGroup, ProvisioningCluster } from '../kube/clusterObjects';
import type {
  Claim, ConfigMap, CsiNode, DaemonSet, DisruptionBudget, KubeEvent, KubeNode, KubeObject, Pod, PodAutoscaler, StatefulSet,
  StorageClass, Volume
} from '../kube/objects';
import type { Reading } from '../reading';
import type { Cluster, Management } from './cluster';
import type { Installation } from './installation';

/** A list that was not read is absent, never empty. */
export interface Lists {
  events?: KubeEvent[];
  nodes?: KubeNode[];
  pods?: Pod[];
  podDisruptionBudgets?: DisruptionBudget[];
  namespaces?: KubeObject[];
  daemonSets?: DaemonSet[];
  statefulSets?: StatefulSet[];
  horizontalPodAutoscalers?: PodAutoscaler[];
  persistentVolumes?: Volume[];
  persistentVolumeClaims?: Claim[];
  storageClasses?: StorageClass[];
  csiNodes?: CsiNode[];
  machineDeployments?: MachineGroup[];
  machinePools?: MachineGroup[];
  controlPlanes?: MachineGroup[];
  machineSets?: MachineGroup[];
  machines?: Machine[];
}

export type ListName = keyof Lists;

export const LIST_NAMES: ListName[] = [
  'events', 'nodes', 'pods', 'podDisruptionBudgets', 'namespaces', 'daemonSets', 'statefulSets', 'horizontalPodAutoscalers',
  'persistentVolumes', 'persistentVolumeClaims', 'storageClasses', 'csiNodes',
  'machineDeployments', 'machinePools', 'controlPlanes', 'machineSets', 'machines',
];

export const GROUP_KINDS = {
  machineDeployments: 'MachineDeployment',
  machinePools:       'MachinePool',
  controlPlanes:      'KubeadmControlPlane',
} as const;

/** What Rancher knows of the cluster and of itself. */
export interface Origin extends Partial<Omit<Cluster, 'object'>> {
  management?: Management;
  rancherVersion?: string;
  /** A native Cluster API cluster. Implied by `nativeOwner`. */
  native?: boolean;
}

/** An autoscaler's Deployment. */
export type AutoscalerRecord = Partial<Installation> & { namespace: string; name: string };

/** How reading one part went. */
export interface ReadOutcome extends Omit<Reading<never>, 'value'> {
  /** The limit, if there was more than that. */
  cutAt?: number;
  /** Set if only this namespace could be read. */
  onlyNamespace?: string;
}

export interface Snapshot extends Lists {
  formatVersion?: number;
  /** By the cluster's clock. */
  recordedAt: string;
  /** Null where there is none, and absent where it was not read. */
  configMap?: ConfigMap | null;
  /** The ConfigMap of the `priority` expander, in the same way. */
  priorityExpander?: ConfigMap | null;
  /** `pods` has only those that wait, and the residents of one node of each pool. */
  onlyWaitingPods?: boolean;
  /** Not even those residents were read. */
  withoutSamplePods?: boolean;
  /** Karpenter has made some of the nodes. Implied by `nodes`. */
  hasKarpenter?: boolean;
  /** The provisioning cluster. Without it, the pools follow from the MachineDeployments. */
  cluster?: ProvisioningCluster;
  /** The Cluster API Cluster of a native cluster. */
  nativeCluster?: KubeObject | null;
  origin?: Origin;
  autoscalers?: AutoscalerRecord[];
  /** For a recording that has no `autoscalers`. */
  autoscalerVersion?: string;
  reads?: Partial<Record<ListName | 'configMap' | 'autoscalers', ReadOutcome>>;
  /** Each group's size in the reports that the page has seen. */
  sizes?: Record<string, Sample[]>;
  /** When the page saw a pause end. */
  resumedAt?: number;
}

/** Every pod that takes room on a node is in the snapshot. */
export const hasAllPods = ({ pods, onlyWaitingPods, reads }: Snapshot): boolean => !!pods && !onlyWaitingPods && !reads?.pods?.cutAt;

/** The ConfigMaps that were looked for, and do not exist. */
export function knownAbsences({ configMap, priorityExpander }: { configMap?: unknown; priorityExpander?: unknown }) {
  return { ...configMap === null && { configMap }, ...priorityExpander === null && { priorityExpander } };
}

const NODES_READ_WHOLE = 200;

/** On a larger cluster, all pods are read only for a view that is about them, or where a waiting pod's rules need them. */
export const isReadWhole = ({ nodes }: Snapshot): boolean => !!nodes && nodes.length <= NODES_READ_WHOLE;
