import { conditionsOf, type MachineGroup } from '../kube/clusterObjects';
import { findCondition } from '../kube/objects';

/** Whether a MachineDeployment is replacing its machines. Its phase does not tell. */
export function isRollingOut(deployment: MachineGroup): boolean {
  const condition = findCondition(conditionsOf(deployment), 'RollingOut');
  const { replicas = 0, upToDateReplicas, updatedReplicas } = deployment.status ?? {};

  if (condition && condition.status !== 'Unknown') {
    return condition.status === 'True';
  }

  return replicas > (upToDateReplicas ?? updatedReplicas ?? replicas);
}
