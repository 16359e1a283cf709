import type { Machine } from '../../kube/clusterObjects';
import { editFix, forEachPool } from './finding';
import { machineError, machineEvidence, machinesOf, viewMachineFix } from './machineEvidence';
import { missingNodes } from './missingNodes';

/** Rancher deletes a machine that fails and makes another, so none gets old enough for the autoscaler to give up on it. */
export const machinesFailing = forEachPool((pool, found) => {
  const hasFailed = (machine: Machine) => !machine.status?.nodeRef && /\bfailed\b|error/i.test(machineError(machine) ?? '');
  const failed = machinesOf(pool, found).filter((machine) => hasFailed(machine) && machine.status?.phase !== 'Failed');
  const { ready, wanted, min, group } = pool;
  const isOverdue = missingNodes(found).some(({ values }) => values?.pool === pool.name);

  return failed.length > 0 && group?.scaleUp.status !== 'Backoff' && !isOverdue && {
    code:     'machines-failing',
    severity: 'error',
    values:   { ready: ready ?? '?', wanted: wanted ?? '?' },
    evidence: failed.map(machineEvidence),
    fix:      ready === null ? viewMachineFix(failed) : editFix(pool, 'set-count', { count: String(Math.max(ready, min ?? 0)) }),
  };
});
