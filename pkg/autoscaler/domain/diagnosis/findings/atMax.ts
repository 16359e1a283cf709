import { countOf, groupBy } from '../../collections';
import { isAtMax, type LivePool } from '../../model/livePool';
import { raiseFix } from '../pending/fixes';
import { type Finding, type Rule, waitingEvidence } from './finding';

function limitOf(pool: LivePool): string {
  if (pool.hold) {
    return 'held';
  }
  if (!isAtMax(pool)) {
    return 'ahead';
  }

  return pool.min === pool.max ? 'fixed' : 'maximum';
}

export const atMax: Rule = ({ pending }) => {
  const helped = pending.flatMap(({ workload, raises }) => raises.map((raise) => ({ workload, ...raise })));

  return [...groupBy(helped, ({ pool }) => pool)].map(([pool, raises]): Finding => ({
    code:     'at-max',
    severity: 'warning',
    values:   { pool: pool.name, limit: limitOf(pool), max: pool.max ?? 0, needed: raises[0].max, count: countOf(raises) },
    evidence: raises.map(waitingEvidence),
    fix:      raiseFix(raises[0]),
  }));
};
