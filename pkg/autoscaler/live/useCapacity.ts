import { membershipOf } from '../domain/diagnosis/membership';
import { proposeCapacity, sampleNodes } from '../domain/diagnosis/pending/nodeShape';
import type { Pool } from '../domain/sources/source';
import type { Autoscaling } from '../domain/state/describe';
import { RARELY } from './cadence';
import { inventoryQuery, itemsOf, readInventory } from './inventory';
import { machineGroupsQuery } from './queries';
import { poller, usePolling } from './shared';

const PARTS = ['nodes', 'machines'] as const;

/** Capacity to propose for a pool, from one of its nodes. Null until its nodes are read or known to be out of reach. */
export function useCapacity(
  autoscaling: () => Autoscaling,
  wanted: () => boolean,
): (pool: Pool) => ReturnType<typeof proposeCapacity> | null {
  const cluster = () => autoscaling().facts.cluster;

  usePolling(() => wanted() && cluster().ready ? PARTS.map((part) => ({ query: inventoryQuery(cluster(), part), attention: 'open', every: RARELY })) : [],
  );

  return (pool) => {
    const { pools, facts } = autoscaling();
    const answered =
      !cluster().ready || PARTS.map((part) => readInventory(cluster(), part)).every(({ value, problem }) => value ?? problem);
    const isJoined = !!facts.machineGroups || !!poller.read(machineGroupsQuery(cluster())).problem;
    const samples = sampleNodes(itemsOf(cluster(), 'nodes') ?? [], membershipOf(pools, itemsOf(cluster(), 'machines')));

    return answered && isJoined ? proposeCapacity(pool, samples.get(pool.id)) : null;
  };
}
