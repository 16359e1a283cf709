import { membershipOf } from '../domain/diagnosis/membership';
import { type Proposal, proposeCapacity } from '../domain/scaling/proposeCapacity';
import type { Pool } from '../domain/sources/source';
import type { Autoscaling } from '../domain/state/describe';
import { RARELY } from './cadence';
import { inventoryQuery, itemsOf, readInventory } from './inventory';
import { machineGroupsQuery } from './queries';
import { poller, usePolling } from './shared';

const PARTS = ['nodes', 'machines'] as const;

/** Capacity to propose for a pool, from its nodes. Null until they are read or known to be out of reach. */
export function useCapacity(autoscaling: () => Autoscaling, wanted: () => boolean): (pool: Pool) => Proposal | null {
  const cluster = () => autoscaling().facts.cluster;

  usePolling(() => wanted() && cluster().ready
    ? PARTS.map((part) => ({ query: inventoryQuery(cluster(), part), attention: 'open', every: RARELY }))
    : []);

  return (pool) => {
    const { pools, facts } = autoscaling();
    const answered =
      !cluster().ready || PARTS.map((part) => readInventory(cluster(), part)).every(({ value, problem }) => value ?? problem);
    const isJoined = !!facts.machineGroups || !!poller.read(machineGroupsQuery(cluster())).problem;
    const { ofNode } = membershipOf(pools, itemsOf(cluster(), 'machines'));
    const nodes = itemsOf(cluster(), 'nodes')?.filter((node) => ofNode(node)?.id === pool.id) ?? [];

    return answered && isJoined ? proposeCapacity(pool, nodes) : null;
  };
}
