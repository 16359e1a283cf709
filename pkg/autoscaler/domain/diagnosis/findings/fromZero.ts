import type { Pool } from '../../model/pool';
import { hasCapacity } from '../../model/providers';
import { capacityFix, forEachConfiguredPool } from './finding';

export const lacksCapacity = (pool: Pool): boolean => !!pool.address && !hasCapacity(pool);

export const fromZero = forEachConfiguredPool((pool, { autoscaling: { report } }) => {
  // The clusterapi provider lists an empty pool only if it knows the size of its nodes.
  const isKnown = pool.provider.name === 'clusterapi' && pool.group?.target === 0;

  if (!lacksCapacity(pool) || !pool.max || isKnown) {
    return null;
  }
  const fix = capacityFix(pool);
  // Where the infrastructure may supply the capacity, only the report shows whether it does.
  const isDropped = report?.phase === 'Running' && !pool.group;

  if (pool.count === 0 && (!pool.mayInferCapacity || isDropped)) {
    return { code: 'cannot-grow', severity: 'error', fix };
  }

  return pool.min === 0 && !pool.mayInferCapacity ? { code: 'cannot-return', severity: 'warning', fix } : null;
});
