import { clamp, groupBy } from '../collections';
import { taintOf } from '../kube/nodes';
import { REMOVAL_TAINT } from '../kube/taints';
import type { LivePool } from '../model/livePool';
import { type Template, templatesOf } from './scaleUp/templateNode';
import type { RealNode, Simulation } from './simulation';

/** A pool as the loop needs it. */
export interface NodeGroup {
  pool: LivePool;
  members: RealNode[];
  /** What its next node may be like. None where it is not autoscaled, or nothing tells. */
  templates: Template[];
  /** Why the autoscaler does not grow it just now. */
  stall: 'backoff' | 'unhealthy' | null;
}

function stallOf({ activity }: LivePool, isClusterUnhealthy: boolean): NodeGroup['stall'] {
  if (activity === 'backoff' || activity === 'unhealthy') {
    return activity;
  }

  return isClusterUnhealthy ? 'unhealthy' : null;
}

/** By pool id, and in that order. The autoscaler copies none of the `failed` nodes. */
export function nodeGroupsOf(simulation: Simulation, isClusterUnhealthy: boolean, failed: Set<string>): Map<string, NodeGroup> {
  const byPool = groupBy(simulation.nodes.values(), ({ poolId }) => poolId);

  return new Map(simulation.pools.toSorted((a, b) => (a.id < b.id ? -1 : 1)).map((pool) => {
    const members = byPool.get(pool.id) ?? [];
    const templates = pool.autoscaled ? templatesOf(pool, members.filter(({ info }) => !failed.has(info.name)), simulation) : [];

    return [pool.id, { pool, members, templates, stall: stallOf(pool, isClusterUnhealthy) }];
  }));
}

/** The nodes that were asked for and have no Node yet. The report may know of nodes that could not be traced. */
export function unregisteredIn({ pool, members }: NodeGroup): number {
  const { ready, unready, longUnregistered } = pool.group?.health ?? {};
  const registered = Math.max(members.length, (ready ?? 0) + (unready ?? 0));

  return Math.max((pool.wanted ?? 0) - registered - (longUnregistered ?? 0), 0);
}

/** A machine that someone else deletes is replaced once it is gone, unless the pool has shrunk. */
export function replacementsIn({ pool, members }: NodeGroup): number {
  const deleted = members.filter(({ node, readiness }) => readiness === 'leaving' && !taintOf(node, REMOVAL_TAINT)).length;

  return clamp((pool.wanted ?? 0) - (members.length - deleted), 0, deleted);
}
