import type { Machine, MachineGroup } from '../kube/clusterObjects';
import type { ConfigMap, DisruptionBudget, KubeEvent, KubeNode, Pod } from '../kube/objects';

/** A cluster's objects at one moment, as the Kubernetes API returned them. A missing list was not read. */
export interface Snapshot {
  recordedAt: string;
  configMap: ConfigMap | null;
  events?: KubeEvent[];
  nodes?: KubeNode[];
  pods?: Pod[];
  podDisruptionBudgets?: DisruptionBudget[];
  machineDeployments?: MachineGroup[];
  machinePools?: MachineGroup[];
  machineSets?: MachineGroup[];
  machines?: Machine[];
}
