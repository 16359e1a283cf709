import { sum } from '../../collections';
import { releaseEdit } from '../../scaling/hold';
import { helpedByRaising, maxToFit } from '../pending/raising';
import { editFix, forEachPool, isSilent } from './finding';

export const atMax = forEachPool((pool, { pending, autoscaling }) => {
  const helped = pending.filter((workload) => helpedByRaising(workload)?.pool === pool);
  const limit = pool.hold ? 'held' : pool.min === pool.max ? 'fixed' : 'maximum';

  return helped.length && !isSilent(autoscaling) ? {
    code:     'at-max',
    severity: 'warning',
    values:   { limit, max: pool.max ?? 0, count: sum(helped.map(({ count }) => count)) },
    evidence: helped.map(({ workload, count }) => ({ code: 'waiting', object: workload, values: { count } })),
    fix:      pool.hold ? editFix(pool, 'release', releaseEdit(pool)) : editFix(pool, 'raise-max', { max: String(maxToFit(pool, helped)) }),
  } : null;
});
