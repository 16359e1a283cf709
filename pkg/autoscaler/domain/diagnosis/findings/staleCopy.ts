import { staleCopies } from '../../model/pool';
import { boundsIn } from '../../model/providers';
import { forEachConfiguredPool } from './finding';

/** Harmless while the pool has its bounds fields, but they become its bounds when those are removed. */
export const staleCopy = forEachConfiguredPool((pool) => {
  const { min = '–', max = '–' } = boundsIn(pool.annotations, pool.provider);

  return staleCopies(pool, pool.bounds).length > 0 && {
    code:     'stale-copy',
    severity: 'warning',
    values:   { min, max },
    fix:      pool.readOnly ? null : { action: 'save', label: 'remove-copy', poolId: pool.id, edit: { tidy: true } },
  };
});
