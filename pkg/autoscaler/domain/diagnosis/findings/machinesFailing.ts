import { hasFailedToStart } from '../../model/machines';
import { editFix, forEachPool } from './finding';
import { machineEvidence, viewMachineFix } from './machineEvidence';
import { missingNodes } from './missingNodes';

/** Rancher deletes a machine that fails and makes another, so none gets old enough for the autoscaler to give up on it. */
export const machinesFailing = forEachPool((pool, found) => {
  const failed = found.membership.machinesOf(pool).filter(hasFailedToStart);
  const { ready, wanted, min, group } = pool;
  const isOverdue = () => missingNodes(found).some(({ values }) => values?.pool === pool.name);

  return failed.length > 0 && group?.scaleUp.status !== 'Backoff' && !isOverdue() && {
    code:     'machines-failing',
    severity: 'error',
    values:   { ready: ready ?? '?', wanted: wanted ?? '?' },
    evidence: failed.map(machineEvidence),
    fix:      ready === null ? viewMachineFix(failed) : editFix(pool, 'set-count', { count: String(Math.max(ready, min ?? 0)) }),
  };
});
