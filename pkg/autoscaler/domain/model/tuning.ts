import type { Behaviour } from '../autoscaler/behaviour';
import type { PoolAsGroup } from './pool';
import { settingOf } from './providers';
import { settingFault, type Tuning } from './settings';

/** The flag that each of a pool's settings overrides. */
export const TUNING_FLAGS = {
  threshold:     'scale-down-utilization-threshold',
  unneededTime:  'scale-down-unneeded-time',
  unreadyTime:   'scale-down-unready-time',
  provisionTime: 'max-node-provision-time',
} as const;

export const clusterTuning = (tuning: Tuning, { flags }: Behaviour): string => flags[TUNING_FLAGS[tuning]];

/** The pool's own value, where the autoscaler reads it. It passes over one that it cannot parse. */
export function ownTuning(tuning: Tuning, pool: PoolAsGroup | undefined, behaviour: Behaviour): string | undefined {
  const own = pool && behaviour.readsPoolTuning ? settingOf(pool, tuning) : undefined;

  return own && !settingFault(tuning, own) ? own : undefined;
}

export const effectiveTuning = (tuning: Tuning, pool: PoolAsGroup | undefined, behaviour: Behaviour): string =>
  ownTuning(tuning, pool, behaviour) ?? clusterTuning(tuning, behaviour);
