import type { NodeShape } from '../../forecast/nodeShape';
import type { Pod } from '../../kube/objects';
import { matchesSelectors, untoleratedTaint } from '../../kube/placement';
import { lacking, type Resources } from '../../kube/pods';
import { formatAmount } from '../../kube/quantity';
import type { Message } from '../../message';
import { isAtMax, type LivePool } from '../../model/livePool';
import { formatTaints } from '../../model/settings';

export const FITS = ['at-max', 'backoff', 'unhealthy', 'growing', 'fits', 'unknown', 'too-small', 'selector', 'taint'] as const;

/** Whether a new node of one pool would take a pod, and if so, what holds the pool back. */
export interface PoolFit extends Message<(typeof FITS)[number]> {
  pool: LivePool;
  /** How many such pods one node takes. 0 where it takes none, or nothing tells. */
  podsPerNode: number;
}

function obstacleOf(pool: LivePool): PoolFit['code'] {
  if (pool.activity === 'backoff' || pool.activity === 'unhealthy') {
    return pool.activity;
  }
  if (pool.activity === 'scaling-up') {
    return 'growing';
  }

  return isAtMax(pool) ? 'at-max' : 'fits';
}

function misfitOf(pod: Pod, requests: Resources, shape: NodeShape): Message<PoolFit['code']> | null {
  const taint = untoleratedTaint(pod, shape);

  if (taint) {
    return { code: 'taint', values: { taint: formatTaints([taint]) } };
  }
  if (!shape.room) {
    return { code: 'unknown' };
  }
  if (!matchesSelectors(pod, shape)) {
    return { code: 'selector' };
  }
  const resource = lacking(requests, shape.room);

  return resource
    ? {
      code:   'too-small',
      values: {
        resource,
        wanted: formatAmount(resource, requests[resource]),
        room:   formatAmount(resource, Math.max(shape.room[resource] ?? 0, 0)),
      },
    }
    : null;
}

/** The autoscaler tests "at maximum" before it tests fit, so its event alone would send people to raise a maximum in vain. */
export function fitOf(pod: Pod, requests: Resources, pool: LivePool, shape: NodeShape): PoolFit {
  const misfit = misfitOf(pod, requests, shape);
  const perResource = Object.entries(requests)
    .filter(([, amount]) => amount > 0)
    .map(([resource, amount]) => Math.floor((shape.room?.[resource] ?? 0) / amount));

  return misfit
    ? { ...misfit, pool, podsPerNode: 0 }
    : { code: obstacleOf(pool), pool, podsPerNode: Math.min(shape.room?.pods ?? 110, ...perResource) };
}
