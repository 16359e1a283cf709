// A change of pools, with the machines that it removes at once.
import { groupBy } from '../collections';
import { DELETE_FIRST } from '../kube/clusterObjects';
import { createdAt, type KubeNode, type Pod } from '../kube/objects';
import type { LivePool } from '../model/livePool';
import type { Snapshot } from '../model/snapshot';
import type { Autoscaling } from '../state/describe';
import { displace } from './displace';
import type { Scenario } from './project';
import { isReady } from './samples';
import { situationOf } from './simulation';

export interface Resize extends Scenario {
  /** Other machines may be removed than those that were simulated. */
  isGuessed: boolean;
  /** The pods of the removed machines that nothing would make again. */
  lost: Pod[];
}

export const withCount = (pool: LivePool, count: number): LivePool =>
  ({ ...pool, count, wanted: count, ready: pool.ready && Math.min(pool.ready, count) });

/** Rancher has Cluster API take the oldest. Its own default is a random one, and a MachinePool's cloud decides for itself. */
function deletionOrderOf({ address, machineGroup }: LivePool): string | undefined {
  const { deletion, strategy } = machineGroup?.spec ?? {};

  return address?.target.kind === 'Cluster' ? 'Oldest' : deletion?.order ?? strategy?.rollingUpdate?.deletePolicy;
}

/** Machines that are marked go first, then those that are unhealthy, and then the others in the pool's order. */
function surplusOf(pool: LivePool, nodes: KubeNode[], { machines = [] }: Snapshot): { nodes: KubeNode[]; isGuessed: boolean } {
  const marked = new Set(machines.filter(({ metadata }) =>
    DELETE_FIRST in (metadata.annotations ?? {})).map(({ status }) => status?.nodeRef?.name));
  const turnOf = (node: KubeNode) => (marked.has(node.metadata.name) ? 0 : 1 + Number(isReady(node)));
  const order = deletionOrderOf(pool);
  const direction = order === 'Newest' ? -1 : 1;
  const inTurn = nodes.toSorted((a, b) => turnOf(a) - turnOf(b) || direction * (createdAt(a) - createdAt(b)));
  const count = Math.max(nodes.length - (pool.wanted ?? 0), 0);
  const isTie = count > 0 && count < nodes.length && turnOf(inTurn[count - 1]) === turnOf(inTurn[count]);

  return { nodes: inTurn.slice(0, count), isGuessed: isTie && order !== 'Oldest' && order !== 'Newest' };
}

/** `pools` are the cluster's own, changed. */
export function withPools(autoscaling: Autoscaling, snapshot: Snapshot, pools: LivePool[]): Resize {
  const situation = situationOf({ ...autoscaling, pools }, snapshot);
  const members = groupBy(snapshot.nodes ?? [], situation.membership.ofNode);
  const sizeBefore = new Map(autoscaling.pools.map(({ id, wanted }) => [id, wanted]));
  const lowered = pools.filter(({ id, wanted }) => wanted !== null && wanted < (sizeBefore.get(id) ?? 0));
  const surpluses = lowered.map((pool) => surplusOf(pool, members.get(pool) ?? [], snapshot));
  const deleted = surpluses.flatMap(({ nodes }) => nodes);
  const isDeleted = new Set(deleted);
  const { staying, arriving, lost } = displace(snapshot.pods ?? [], deleted);
  const after = { ...snapshot, nodes: snapshot.nodes?.filter((node) => !isDeleted.has(node)), pods: snapshot.pods && staying };

  return { situation: { ...situation, snapshot: after }, arriving, lost, isGuessed: surpluses.some(({ isGuessed }) => isGuessed) };
}
