// The parts of Rancher's and Cluster API's objects that the extension reads.
import type { Condition, KubeObject, Strings, Taint } from './objects';

/** A number of machines, or a percentage of them. */
export type Share = number | string;

interface RollingUpdate {
  maxSurge?: Share;
  maxUnavailable?: Share;
}

export interface DrainOptions {
  enabled?: boolean;
  force?: boolean;
  deleteEmptyDirData?: boolean;
  disableEviction?: boolean;
}

interface UpgradeStrategy {
  workerConcurrency?: string;
  controlPlaneConcurrency?: string;
  workerDrainOptions?: DrainOptions;
  controlPlaneDrainOptions?: DrainOptions;
}

export interface RancherPool {
  name: string;
  quantity?: number | null;
  autoscalingMinSize?: number | null;
  autoscalingMaxSize?: number | null;
  etcdRole?: boolean;
  controlPlaneRole?: boolean;
  workerRole?: boolean;
  drainBeforeDelete?: boolean;
  drainBeforeDeleteTimeout?: string;
  rollingUpdate?: RollingUpdate;
  hostnameLengthLimit?: number;
  userdata?: object;
  machineConfigRef?: { apiVersion?: string; name?: string };
  machineDeploymentAnnotations?: Strings;
  labels?: Strings;
  taints?: Taint[];
}

export interface RkeConfig {
  machinePools?: RancherPool[];
  machinePoolDefaults?: { hostnameLengthLimit?: number };
  upgradeStrategy?: UpgradeStrategy;
}

export interface ProvisioningCluster extends KubeObject {
  spec?: { kubernetesVersion?: string; rkeConfig?: RkeConfig };
  status?: { clusterName?: string; ready?: boolean; conditions?: Condition[] };
}

/** Cluster API's conditions sit under `v1beta2` in the older API. */
interface Conditions {
  conditions?: Condition[];
  v1beta2?: { conditions?: Condition[] };
}

/** A MachineDeployment, MachinePool, MachineSet or KubeadmControlPlane, in v1beta1 or v1beta2. */
export interface MachineGroup extends KubeObject {
  spec?: {
    clusterName?: string;
    replicas?: number;
    deletion?: { order?: string };
    strategy?: { rollingUpdate?: RollingUpdate & { deletePolicy?: string } };
    rollout?: { strategy?: { rollingUpdate?: RollingUpdate } };
    machineNamingStrategy?: { template?: string };
    machineNaming?: { template?: string };
    template?: {
      metadata?: { labels?: Strings; annotations?: Strings };
      spec?: {
        infrastructureRef?: { kind?: string; name?: string };
        taints?: Taint[];
        nodeDrainTimeout?: string;
        deletion?: { nodeDrainTimeoutSeconds?: number };
      };
    };
  };
  status?: Conditions & { replicas?: number; updatedReplicas?: number; upToDateReplicas?: number; nodeRefs?: { name: string }[] };
}

export interface Machine extends KubeObject {
  spec?: { providerID?: string };
  status?: Conditions & {
    phase?: string;
    nodeRef?: { name: string };
    failureMessage?: string;
    deprecated?: { v1beta1?: { failureMessage?: string } };
  };
}

export const LABELS = {
  cluster:     'cluster.x-k8s.io/cluster-name',
  deployment:  'cluster.x-k8s.io/deployment-name',
  machinePool: 'cluster.x-k8s.io/pool-name',
  rancherPool: 'rke.cattle.io/rke-machine-pool-name',
} as const;

export const DELETE_FIRST = 'cluster.x-k8s.io/delete-machine';

export const conditionsOf = ({ status }: { status?: Conditions }): Condition[] =>
  [...status?.v1beta2?.conditions ?? [], ...status?.conditions ?? []];

export const poolsIn = (cluster: ProvisioningCluster | undefined): RancherPool[] => cluster?.spec?.rkeConfig?.machinePools ?? [];
