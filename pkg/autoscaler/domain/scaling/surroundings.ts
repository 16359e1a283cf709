// What the other pools of a draft mean for one pool's validation.
import { sum } from '../collections';
import { hasBounds, type Pool } from '../model/pool';
import { wholeNumber } from '../model/wholeNumber';
import { type Draft, type PoolValues, valuesOf } from './draft';
import type { ByRole, PoolContext } from './validateScaling';

export interface Surroundings extends Pick<PoolContext, 'elsewhere' | 'dependents'> {
  /** Turning this pool off takes away the last reason for Rancher to run its autoscaler. */
  uninstalls: boolean;
}

const fewestMachines = ({ enabled, min, count }: PoolValues): number => wholeNumber(enabled ? min : count) ?? 1;

const byRole = (count: (role: keyof ByRole) => number): ByRole => ({
  worker:       count('worker'),
  etcd:         count('etcd'),
  controlPlane: count('controlPlane'),
});

export function surroundingsOf(pools: Pool[], draft: Draft): (pool: Pool) => Surroundings {
  const drafted = (pool: Pool) => valuesOf(pool, draft[pool.id]);
  const fewest = (pool: Pool, role: keyof ByRole) => (pool[role] ? fewestMachines(drafted(pool)) : 0);
  const total = byRole((role) => sum(pools.map((pool) => fewest(pool, role))));
  const autoscaled = pools.filter((pool) => drafted(pool).enabled);
  const staysInstalled = autoscaled.some(({ installsAutoscaler }) => installsAutoscaler);
  const lastToGo = staysInstalled ? undefined : pools.findLast((pool) => pool.installsAutoscaler && hasBounds(pool));

  return (pool) => ({
    elsewhere:  byRole((role) => total[role] - fewest(pool, role)),
    dependents: pool === lastToGo ? autoscaled.length : 0,
    uninstalls: pool === lastToGo,
  });
}
