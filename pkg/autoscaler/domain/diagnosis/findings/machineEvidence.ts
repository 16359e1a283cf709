import type { Machine } from '../../kube/clusterObjects';
import { refOf } from '../../kube/objects';
import type { LivePool } from '../../model/livePool';
import { machineError } from '../../model/machines';
import type { Case, Evidence, Fix } from './finding';

export const machinesWithoutNode = (pool: LivePool, { membership }: Case): Machine[] =>
  membership.machinesOf(pool).filter(({ status, metadata }) => !status?.nodeRef && !metadata.deletionTimestamp);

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
