// The interface behind which each kind of autoscaler hides where its bounds live and how it is paused.
import type { MachineGroup, ProvisioningCluster } from '../kube/clusterObjects';
import type { KubeObject, Strings, Taint } from '../kube/objects';
import type { Message } from '../message';
import type { Reading } from '../reading';
import type { PauseNote } from '../scaling/notes';
import type { Path, Target, Write } from '../scaling/patch';
import type { Status } from '../status/parseStatus';
import type { Installation } from './installation';
import type { Provider, ProviderName } from './providers';

/** A cluster as Rancher knows it. */
export interface Cluster {
  /** `<namespace>/<name>` of the provisioning cluster. */
  id: string;
  managementId: string;
  name: string;
  ready: boolean;
  kubernetesVersion: string | null;
  cloud: 'eks' | 'aks' | 'gke' | null;
  /** The Cluster API cluster behind it, where Rancher Turtles imported one. */
  nativeOwner: { namespace: string; name: string } | null;
  object: ProvisioningCluster;
}

/** Whether this Rancher can install and run autoscalers itself. */
export type Management = 'available' | 'feature-off' | 'prime-only' | 'no-chart-repository';

/** All that is known of a cluster's autoscaling. Null is "not known", never "none". */
export interface Facts {
  cluster: Cluster;
  management: Management;
  /** A null value means that there is no status ConfigMap. */
  status: Reading<Status | null>;
  /** MachineDeployments, MachinePools and KubeadmControlPlanes. */
  machineGroups: MachineGroup[] | null;
  machineGroupsReadAt?: number;
  installations: Installation[] | null;
  /** The user's answer, where nothing else tells the provider. */
  chosenProvider?: ProviderName;
}

/** Where in which object a pool's values are. */
export interface Address {
  target: Target;
  document: KubeObject;
  /** Values that prove that the paths still lead to this pool. */
  identity: Path[];
  count: Path;
  min: Path;
  max: Path;
  boundsAreText: boolean;
  /** Other bounds, which would take over if these were removed. */
  shadowed: Path[];
  annotations: Path;
}

export const READ_ONLY = [
  'no-permission',
  'topology',
  'control-plane',
  'feature-off',
  'prime-only',
  'no-chart-repository',
  'no-autoscaler',
  'eks',
  'aks',
  'gke',
  'elsewhere',
] as const;

export interface Pool {
  /** Differs after a rename or a re-creation, and not after reordering. */
  id: string;
  name: string;
  count: number | null;
  /** The MachineDeployment's replicas, only where the count is unset or has long disagreed with them. */
  replicas: number | null;
  /** As stored, which in an annotation can be any text. */
  bounds: { min?: string; max?: string };
  etcd: boolean;
  controlPlane: boolean;
  worker: boolean;
  drains: boolean;
  annotations: Strings;
  labels: Strings;
  taints: Taint[];
  provider: Provider;
  /** What the autoscaler calls it. */
  groupName: string | null;
  machineGroup: MachineGroup | null;
  address: Address | null;
  readOnly: Message<(typeof READ_ONLY)[number]> | null;
  countManager: string | null;
  /** The autoscaler that runs looks for bounds somewhere else. */
  boundsUnread: boolean;
  /** The autoscaler is installed only for as long as such a pool has bounds. */
  installsAutoscaler: boolean;
  /** An infrastructure object with size limits of its own. */
  ownLimits: { kind: string; name: string } | null;
  /** The infrastructure template may tell the autoscaler a node's size. */
  mayInferCapacity: boolean;
  naming: Naming | null;
}

export interface Naming {
  /** How a machine is named, in Cluster API's template language. */
  template: string;
  variables: Strings;
  hostnameLimit: number | null;
  /** Where a custom template goes, if this user can set one. */
  path: Path | null;
}

export const NO_PAUSE = ['no-permission', 'cloud', 'not-found', 'several', 'not-managed'] as const;

export interface PauseSwitch {
  paused: boolean;
  note: PauseNote | null;
  /** We paused it, and something else started it again. */
  undone: boolean;
  control: PauseControl | null;
  /** Why there is no control. */
  unavailable: (typeof NO_PAUSE)[number] | null;
}

/** Both return null where the object is in that state already. */
export interface PauseControl {
  target: Target;
  pause(document: KubeObject, note: PauseNote): Write | null;
  resume(document: KubeObject): Write | null;
}

export const SOURCE_KINDS = ['rancher-managed', 'self-installed', 'cluster-api', 'reported'] as const;

export interface Source {
  kind: (typeof SOURCE_KINDS)[number];
  applies(facts: Facts): boolean;
  /** The pools as configured. Groups that only the report names are added later. */
  pools(facts: Facts): Pool[];
  pauseSwitch(facts: Facts): PauseSwitch;
  /** Why nothing reports, where this kind has its own way to tell. */
  silence?(facts: Facts): Message | null;
  /** The user has to say which provider reads the bounds before a pool can get any. */
  asksProvider?(facts: Facts): boolean;
  /** The autoscaler's version, for when its Deployment is out of sight. */
  assumedVersion?(facts: Facts): string;
}

/** A pool of which nothing is known but its name. */
export function barePool(id: string, name: string, provider: Provider): Pool {
  return {
    id,
    name,
    provider,
    count:              null,
    replicas:           null,
    bounds:             {},
    etcd:               false,
    controlPlane:       false,
    worker:             true,
    drains:             true,
    annotations:        {},
    labels:             {},
    taints:             [],
    groupName:          null,
    machineGroup:       null,
    address:            null,
    readOnly:           null,
    countManager:       null,
    boundsUnread:       false,
    installsAutoscaler: false,
    ownLimits:          null,
    mayInferCapacity:   false,
    naming:             null,
  };
}

export const hasBounds = ({ bounds }: Pick<Pool, 'bounds'>): boolean => bounds.min !== undefined || bounds.max !== undefined;
