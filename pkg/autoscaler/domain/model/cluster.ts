import { poolsIn, type ProvisioningCluster } from '../kube/clusterObjects';

/** A cluster as Rancher knows it. */
export interface Cluster {
  /** `<namespace>/<name>` of the provisioning cluster. */
  id: string;
  managementId: string;
  name: string;
  ready: boolean;
  /** It has never been up, as opposed to being disconnected. */
  unprovisioned?: boolean;
  kubernetesVersion: string | null;
  cloud: 'eks' | 'aks' | 'gke' | null;
  /** The Cluster API cluster behind it, where Rancher Turtles imported one. */
  nativeOwner: { namespace: string; name: string } | null;
  object: ProvisioningCluster;
}

/** Whether this Rancher can install and run autoscalers itself. */
export type Management = 'available' | 'feature-off' | 'prime-only' | 'no-chart-repository';

/** AKS and GKE run the autoscaler out of sight. On EKS it is always the user's own. */
export const runsAutoscalerItself = ({ cloud }: Cluster): boolean => cloud === 'aks' || cloud === 'gke';

export const hasMachines = ({ nativeOwner, object }: Cluster): boolean => !!nativeOwner || poolsIn(object).length > 0;
