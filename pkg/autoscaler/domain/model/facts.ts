import type { Status } from '../autoscaler/status/parseStatus';
import type { MachineGroup } from '../kube/clusterObjects';
import type { KubeObject } from '../kube/objects';
import type { Reading } from '../reading';
import type { Cluster, Management } from './cluster';
import type { Installation } from './installation';
import type { ProviderName } from './providers';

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
  /** The Cluster API Cluster of a native cluster. */
  nativeCluster?: KubeObject | null;
  rancherVersion?: string;
  /** When this page saw a pause end, by the cluster's clock. */
  resumedAt?: number;
  /** The user's answer, where nothing else tells the provider. */
  chosenProvider?: ProviderName;
}
