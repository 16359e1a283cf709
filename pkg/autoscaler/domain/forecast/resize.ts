// A change of pools, with the machines that it removes at once.
import { DELETE_FIRST } from '../kube/clusterObjects';
import { isReady } from '../kube/nodes';
import { createdAt, type KubeNode } from '../kube/objects';
import type { LivePool } from '../model/livePool';
import type { Snapshot } from '../model/snapshot';
import type { Scenario } from './scenario';
import type { Simulation } from './simulation';

export interface Resize extends Scenario {
  /** Other machines may be removed than those that are simulated. */
  isGuessed: boolean;
}

export const withCount = (pool: LivePool, count: number): LivePool =>
  ({ ...pool, count, wanted: count, ready: pool.ready && Math.min(pool.ready, count) });

/** Rancher has Cluster API take the oldest. Its own default is a random one, and a MachinePool's cloud decides for itself. */
function deletionOrderOf({ address, machineGroup }: LivePool): string | undefined {
  const { deletion, strategy } = machineGroup?.spec ?? {};

  return address?.target.kind === 'Cluster' ? 'Oldest' : deletion?.order ?? strategy?.rollingUpdate?.deletePolicy;
}

/** Machines that are marked go first, then those that are unhealthy, and then the others in the pool's order. */
export function deletionTurns(pool: LivePool, nodes: KubeNode[], { machines = [] }: Snapshot) {
  const marked = new Set(machines.filter(({ metadata }) =>
    DELETE_FIRST in (metadata.annotations ?? {})).map(({ status }) => status?.nodeRef?.name));
  const turnOf = (node: KubeNode) => (marked.has(node.metadata.name) ? 0 : 1 + Number(isReady(node)));
  const order = deletionOrderOf(pool);
  const direction = order === 'Newest' ? -1 : 1;
  const inTurn = nodes.toSorted((a, b) => turnOf(a) - turnOf(b) || direction * (createdAt(a) - createdAt(b)));

  return { inTurn, turnOf, isOrdered: order === 'Oldest' || order === 'Newest' };
}

function surplusOf(pool: LivePool, nodes: KubeNode[], snapshot: Snapshot): { nodes: KubeNode[]; isGuessed: boolean } {
  const { inTurn, turnOf, isOrdered } = deletionTurns(pool, nodes, snapshot);
  const count = Math.max(nodes.length - (pool.wanted ?? 0), 0);
  const isTie = count > 0 && count < nodes.length && turnOf(inTurn[count - 1]) === turnOf(inTurn[count]);

  return { nodes: inTurn.slice(0, count), isGuessed: isTie && !isOrdered };
}

/** `pools` are the cluster's own, changed. */
export function resizeTo(pools: LivePool[], { pools: before, nodes, snapshot }: Simulation): Resize {
  const sizeBefore = new Map(before.map(({ id, wanted }) => [id, wanted]));
  const nodesOf = ({ id }: LivePool) => [...nodes.values()].filter(({ poolId }) => poolId === id).map(({ node }) => node);
  const lowered = pools.filter(({ id, wanted }) => wanted !== null && wanted < (sizeBefore.get(id) ?? 0));
  const surpluses = lowered.map((pool) => surplusOf(pool, nodesOf(pool), snapshot));
  const deleted = surpluses.flatMap((surplus) => surplus.nodes).map(({ metadata }) => metadata.name);

  return { pools, deleted, isGuessed: surpluses.some(({ isGuessed }) => isGuessed) };
}
