// What the other pools of a draft mean for one pool's validation.
import { sum } from '../collections';
import { hasBounds, type Pool } from '../sources/source';
import { type Draft, type PoolValues, valuesOf } from './draft';
import { type ByRole, type PoolContext, wholeNumber } from './validateScaling';

export type Surroundings = Pick<PoolContext, 'elsewhere' | 'dependents'>;

const fewestMachines = ({ enabled, min, count }: PoolValues): number => wholeNumber(enabled ? min : count) ?? 1;

const byRole = (count: (role: keyof ByRole) => number): ByRole => ({
  worker:       count('worker'),
  etcd:         count('etcd'),
  controlPlane: count('controlPlane'),
});

/** `saved` is the pool as the server has it, where `pools` have been edited in place. */
export function surroundingsOf(pools: Pool[], draft: Draft): (pool: Pool, saved?: Pool) => Surroundings {
  const drafted = (pool: Pool) => valuesOf(pool, draft[pool.id]);
  const fewest = (pool: Pool, role: keyof ByRole) => (pool[role] ? fewestMachines(drafted(pool)) : 0);
  const total = byRole((role) => sum(pools.map((pool) => fewest(pool, role))));
  const autoscaled = pools.filter((pool) => drafted(pool).enabled);
  const stranded = autoscaled.some(({ installsAutoscaler }) => installsAutoscaler) ? 0 : autoscaled.length;

  return (pool, saved = pool) => ({
    elsewhere:  byRole((role) => total[role] - fewest(pool, role)),
    dependents: saved.installsAutoscaler && hasBounds(saved) ? stranded : 0,
  });
}
