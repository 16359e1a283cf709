import { sum } from '../../collections';
import { helpedByRaising, maxToFit } from '../pending/explainPending';
import { editFix, forEachPool } from './finding';

export const atMax = forEachPool((pool, { pending }) => {
  const helped = pending.filter((workload) => helpedByRaising(workload)?.pool === pool);

  return helped.length ? {
    code:     'at-max',
    severity: 'warning',
    values:   { max: pool.max ?? 0, count: sum(helped.map(({ count }) => count)) },
    evidence: helped.map(({ workload, count }) => ({ code: 'waiting', object: workload, values: { count } })),
    fix:      editFix(pool, 'raise-max', { max: String(maxToFit(pool, helped)) }),
  } : null;
});
