import { conditionsOf, type Machine } from '../../kube/clusterObjects';
import { refOf } from '../../kube/objects';
import type { LivePool } from '../../model/livePool';
import type { Case, Evidence, Fix } from './finding';

const TELLING_CONDITIONS = ['InfrastructureReady', 'BootstrapConfigReady', 'BootstrapReady', 'Ready'];

/** The Machine's own account of what is wrong. v1beta2 moved `failureMessage` and prefers conditions. */
export function machineError(machine: Machine): string | undefined {
  const failing = conditionsOf(machine).filter(({ status, message }) => status === 'False' && message);

  return (
    machine.status?.failureMessage ??
    machine.status?.deprecated?.v1beta1?.failureMessage ??
    TELLING_CONDITIONS.map((type) => failing.find((condition) => condition.type === type)?.message).find(Boolean)
  );
}

export const machinesOf = (pool: LivePool, { snapshot, membership }: Case): Machine[] =>
  snapshot.machines?.filter((machine) => membership.ofMachine(machine)?.id === pool.id) ?? [];

export const machinesWithoutNode = (pool: LivePool, found: Case): Machine[] =>
  machinesOf(pool, found).filter(({ status, metadata }) => !status?.nodeRef && !metadata.deletionTimestamp);

export function machineEvidence(machine: Machine): Evidence {
  const error = machineError(machine);
  const object = refOf('Machine', machine);

  return error
    ? { code: 'machine-error', object, values: { error } }
    : { code: 'machine-waiting', object, values: { phase: machine.status?.phase ?? 'Pending' } };
}

export function viewMachineFix(machines: Machine[]): Fix | null {
  const machine = machines.find(machineError) ?? machines[0];

  return machine ? { action: 'open', label: 'view-machine', object: refOf('Machine', machine) } : null;
}
