export type Strings = Record<string, string>;
export type Fields = Record<string, unknown>;

export interface Pool extends Fields {
  name: string;
  quantity?: number;
  autoscalingMinSize?: number;
  autoscalingMaxSize?: number;
  machineDeploymentAnnotations?: Strings;
  machineConfigRef?: { kind: string; name: string };
}

/** Any Kubernetes object, with the few fields named that the sandbox itself looks into. */
export interface Resource extends Fields {
  kind?: string;
  metadata: Fields & { name: string; namespace?: string; uid?: string; resourceVersion?: string; labels?: Strings; annotations?: Strings };
  spec?: Fields & {
    replicas?: number;
    rkeConfig?: Fields & { machinePools?: Pool[] };
    template?: Fields & { metadata?: { labels?: Strings } };
  };
  status?: Fields;
  data?: Strings;
}

/** An autoscaler's Deployment, as an exported snapshot describes it. */
export interface Autoscaler {
  namespace: string;
  name: string;
  version: string | null;
  flags: Strings;
  replicas: number;
  byRancher?: boolean;
  note?: Fields | null;
  pod?: { name: string; failure: string | null; restarts: number } | null;
}

export const WORKLOAD_LISTS = [
  'events',
  'nodes',
  'pods',
  'podDisruptionBudgets',
  'namespaces',
  'daemonSets',
  'statefulSets',
  'horizontalPodAutoscalers',
  'persistentVolumes',
  'persistentVolumeClaims',
  'storageClasses',
  'csiNodes',
] as const;

export const LISTS = [...WORKLOAD_LISTS, 'machineDeployments', 'machinePools', 'controlPlanes', 'machineSets', 'machines'] as const;

export interface Unread {
  kind: string;
  detail: string;
}

/** The format of docs/formats.md. A recording has only the time, the ConfigMap and the lists. */
export interface Snapshot extends Record<(typeof LISTS)[number], Resource[]> {
  recordedAt: string;
  configMap: Resource | null;
  cluster?: Resource;
  /** The Cluster API Cluster of a native cluster. */
  nativeCluster?: Resource;
  origin?: {
    cloud?: string | null;
    native?: boolean;
    kubernetesVersion?: string | null;
    management?: string;
    ready?: boolean;
    unprovisioned?: boolean;
  };
  sizes?: Record<string, { at: number; size: number }[]>;
  autoscalerVersion?: string;
  autoscalers?: Autoscaler[];
  /** What could not be read when it was taken, and is refused on replay. */
  unread?: Record<string, Unread>;
}

/** `viewer` has the RoleTemplate in docs/viewer-role.yaml, and `report-reader` the same without Cluster API's objects. */
export const ROLES = ['admin', 'owner', 'viewer', 'report-reader', 'member', 'project-member', 'none'] as const;
export type Role = (typeof ROLES)[number];

export const poolsOf = (cluster: Resource): Pool[] => cluster.spec?.rkeConfig?.machinePools ?? [];

/** The value at a dotted path, which may hold `[label.with.dots]`. */
export function at(object: unknown, path: string): unknown {
  return (path.match(/\[[^\]]*\]|[^.[]+/g) ?? []).reduce(
    (node, key) => (node as Fields | undefined)?.[key.replace(/^\["?|"?\]$/g, '')],
    object,
  );
}
