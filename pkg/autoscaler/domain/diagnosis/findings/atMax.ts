import { sum } from '../../collections';
import { helpedByRaising, roomFor } from '../pending/raising';
import { editFix, forEachPool } from './finding';

export const atMax = forEachPool((pool, { pending }) => {
  const helped = pending.filter((workload) => helpedByRaising(workload)?.pool.id === pool.id);
  const { label, edit } = roomFor(pool, helped);
  const limit = pool.hold ? 'held' : pool.min === pool.max ? 'fixed' : 'maximum';

  return helped.length ? {
    code:     'at-max',
    severity: 'warning',
    values:   { limit, max: pool.max ?? 0, count: sum(helped.map(({ count }) => count)) },
    evidence: helped.map(({ workload, count }) => ({ code: 'waiting', object: workload, values: { count } })),
    fix:      editFix(pool, label, edit),
  } : null;
});
