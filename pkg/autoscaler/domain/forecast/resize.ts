// A change of pools, with the machines that it removes at once.
import { groupBy } from '../collections';
import { type KubeNode, type Pod, timeOf } from '../kube/objects';
import type { LivePool } from '../model/livePool';
import type { Snapshot } from '../model/snapshot';
import type { Autoscaling } from '../state/describe';
import { displace } from './displace';
import type { Scenario } from './project';
import { isReady } from './samples';
import { situationOf } from './simulation';

export interface Resize extends Scenario {
  /** The nodes of the machines that a lower count removes. */
  deleted: KubeNode[];
  /** Their pods that nothing would make again. */
  lost: Pod[];
}

export const withCount = (pool: LivePool, count: number): LivePool =>
  ({ ...pool, count, wanted: count, ready: pool.ready && Math.min(pool.ready, count) });

const bornAt = ({ metadata }: KubeNode): number => timeOf(metadata.creationTimestamp) ?? 0;

/** Cluster API deletes unhealthy machines first. After those, Rancher has it take the oldest. */
const firstToGo = (a: KubeNode, b: KubeNode): number => Number(isReady(a)) - Number(isReady(b)) || bornAt(a) - bornAt(b);

/** `pools` are the cluster's own, changed. */
export function withPools(autoscaling: Autoscaling, snapshot: Snapshot, pools: LivePool[]): Resize {
  const situation = situationOf({ ...autoscaling, pools }, snapshot);
  const members = groupBy(snapshot.nodes ?? [], situation.membership.ofNode);
  const sizeBefore = new Map(autoscaling.pools.map(({ id, wanted }) => [id, wanted]));
  const lowered = pools.filter(({ id, wanted }) => wanted !== null && wanted < (sizeBefore.get(id) ?? 0));
  const deleted = lowered.flatMap((pool) => {
    const nodes = members.get(pool) ?? [];

    return nodes.sort(firstToGo).slice(0, Math.max(nodes.length - (pool.wanted ?? 0), 0));
  });
  const isDeleted = new Set(deleted);
  const { staying, arriving, lost } = displace(snapshot.pods ?? [], deleted);
  const after = { ...snapshot, nodes: snapshot.nodes?.filter((node) => !isDeleted.has(node)), pods: snapshot.pods && staying };

  return { situation: { ...situation, snapshot: after }, arriving, deleted, lost };
}
