import type { Message } from '../message';
import { enforcement } from '../scaling/effects';
import type { Autoscaling } from './describe';

export const PAUSE_CAVEATS = ['other-autoscaler', 'drift'] as const;

/** Why machines may come or go although the autoscaler is paused. */
export function pauseCaveats({ facts, pause, configuredPools }: Autoscaling): Message<(typeof PAUSE_CAVEATS)[number]>[] {
  // A Deployment is only scaled where it is the one autoscaler, and that leaves the pools' object alone.
  if (pause.control?.target.kind !== 'Cluster') {
    return [];
  }
  const others = facts.installations?.filter(({ byRancher, replicas }) => !byRancher && replicas > 0) ?? [];
  const drifted = configuredPools.filter((pool) => enforcement(pool).length);

  return [
    ...others.map(({ target: { namespace, name } }) => ({ code: 'other-autoscaler' as const, values: { namespace, name } })),
    ...drifted.map(({ name, count, replicas }) => ({
      code:   'drift' as const,
      values: { pool: name, from: replicas ?? 0, to: count ?? 0 },
    })),
  ];
}
