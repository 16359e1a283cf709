import type { Behaviour } from '../autoscaler/behaviour';
import { maxBy } from '../collections';
import { conditionsOf, type Machine, type MachineGroup } from '../kube/clusterObjects';
import { controllerOf, createdAt, findCondition } from '../kube/objects';
import type { Pool, PoolAsGroup } from './pool';
import type { Snapshot } from './snapshot';

export interface Rollout {
  deployment: string;
  isNew(machine: Machine): boolean;
}

/** A rollback reuses an old MachineSet, so the revision decides before the age does. */
const recency = (set: MachineGroup): number =>
  Number(set.metadata.annotations?.['machinedeployment.clusters.x-k8s.io/revision'] ?? 0) * 1e13 + createdAt(set);

export function rolloutOf({ machineGroup }: Pool, { machineSets = [] }: Pick<Snapshot, 'machineSets'>): Rollout | null {
  if (!machineGroup || (machineGroup.kind ?? 'MachineDeployment') !== 'MachineDeployment') {
    return null;
  }
  const deployment = machineGroup.metadata.name;
  const sets = machineSets.filter((set) => controllerOf(set)?.name === deployment);
  const newest = maxBy(sets, recency);
  const oldSetRemains = sets.some((set) => set !== newest && (set.spec?.replicas || set.status?.replicas));

  // Members may not read MachineSets, and have only each Machine's own condition to go by.
  const isNew = (machine: Machine) =>
    newest ? controllerOf(machine)?.name === newest.metadata.name : findCondition(conditionsOf(machine), 'UpToDate')?.status === 'True';

  return isRollingOut(machineGroup) || oldSetRemains ? { deployment, isNew } : null;
}

/** Whether a MachineDeployment is replacing its machines. Its phase does not tell. */
export function isRollingOut(deployment: MachineGroup): boolean {
  const condition = findCondition(conditionsOf(deployment), 'RollingOut');
  const { replicas = 0, upToDateReplicas, updatedReplicas } = deployment.status ?? {};

  if (condition && condition.status !== 'Unknown') {
    return condition.status === 'True';
  }

  return replicas > (upToDateReplicas ?? updatedReplicas ?? replicas);
}

export const isGuardedInRollouts = ({ provider }: PoolAsGroup, { guardsRollouts }: Behaviour): boolean =>
  guardsRollouts && provider.name === 'clusterapi';
