import { hasBounds, type Pool } from '../../model/pool';
import { PROVIDERS } from '../../model/providers';
import { rancherPoolsOf } from '../../sources/rancherPools';
import { editFix, forEachConfiguredPool, type Rule } from './finding';

/** What the provider itself refuses, which is less than our editor does. */
export function breaksDiscovery({ bounds, provider }: Pool): boolean {
  // The rancher provider skips a pool that lacks a bound; clusterapi reads it as 0.
  if (provider === PROVIDERS.rancher && (bounds.min === undefined || bounds.max === undefined)) {
    return false;
  }
  const { min = '0', max = '0' } = bounds;

  return ![min, max].every((bound) => /^\+?\d+$/.test(bound)) || (provider === PROVIDERS.clusterapi && Number(max) < Number(min));
}

export const badBounds = forEachConfiguredPool((pool) => breaksDiscovery(pool) && {
  code:     'bad-bounds',
  severity: 'error',
  values:   { min: pool.bounds.min ?? '–', max: pool.bounds.max ?? '–' },
  fix:      editFix(pool, 'edit'),
});

/** An unset quantity breaks the scale webhook for its pool, and the rancher provider for all pools. */
export const noQuantity: Rule = ({ autoscaling: { configuredPools: pools, facts } }) => {
  const anyPoolBreaks = pools.some((pool) => hasBounds(pool) && pool.provider === PROVIDERS.rancher);

  return pools
    .filter((pool) => rancherPoolsOf(facts.cluster).length && pool.address && pool.count === null && (anyPoolBreaks || hasBounds(pool)))
    .map((pool) => ({
      code:     'no-quantity',
      severity: 'error',
      values:   { pool: pool.name },
      fix:      editFix(pool, 'set-count', { count: pool.replicas?.toString() ?? '' }),
    }));
};
