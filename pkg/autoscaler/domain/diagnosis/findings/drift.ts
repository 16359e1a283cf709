import { refOf } from '../../kube/objects';
import { editFix, forEachPool } from './finding';
import { isSettled } from './settled';

export const drift = forEachPool((pool, { now }) => {
  const { address, count, machineGroup } = pool;
  const replicas = machineGroup?.spec?.replicas;

  if (
    !address ||
    !machineGroup ||
    count === null ||
    replicas === undefined ||
    count === replicas ||
    !isSettled(address.document, now) ||
    !isSettled(machineGroup, now)
  ) {
    return null;
  }

  return {
    code:     'drift',
    severity: 'warning',
    values:   { count, replicas, direction: count > replicas ? 'add' : 'remove' },
    evidence: [{ code: 'deployment', object: refOf('MachineDeployment', machineGroup) }],
    fix:      editFix(pool, 'align', { count: String(replicas) }),
  };
});
