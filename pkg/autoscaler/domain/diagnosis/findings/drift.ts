import { refOf } from '../../kube/objects';
import { editFix, forEachPool } from './finding';

export const drift = forEachPool((pool) => {
  const { count, replicas, machineGroup } = pool;

  return machineGroup && count !== null && replicas !== null && {
    code:     'drift',
    severity: 'warning',
    values:   { count, replicas, direction: count > replicas ? 'add' : 'remove' },
    evidence: [{ code: 'deployment', object: refOf('MachineDeployment', machineGroup) }],
    fix:      editFix(pool, 'align', { count: String(replicas) }),
  };
});
