import type { KubeNode } from '../../domain/kube/objects';
import { membershipOf } from '../../domain/model/membership';
import type { Pool } from '../../domain/model/pool';
import type { Autoscaling } from '../../domain/state/describe';
import { RARELY } from '../polling/cadence';
import { poller } from '../polling/thePoller';
import { usePolling } from '../polling/usePolling';
import { itemsOf, partNeed, readInventory } from './inventory';
import { machineGroupsQuery } from './queries';

const PARTS = ['nodes', 'machines'] as const;

/** A pool's nodes. Null until they are read or known to be out of reach. */
export function usePoolNodes(autoscaling: () => Autoscaling, wanted: () => boolean): (pool: Pool) => KubeNode[] | null {
  const cluster = () => autoscaling().facts.cluster;

  usePolling(() => (wanted() && cluster().ready ? PARTS.map((part) => partNeed(cluster(), part, RARELY)) : []));

  return (pool) => {
    const { pools, facts } = autoscaling();
    const answered =
      !cluster().ready || PARTS.map((part) => readInventory(cluster(), part)).every(({ value, problem }) => value ?? problem);
    const isJoined = !cluster().ready || !!facts.machineGroups || !!poller.read(machineGroupsQuery(cluster())).problem;
    const { ofNode } = membershipOf(pools, itemsOf(cluster(), 'machines'));
    const nodes = itemsOf(cluster(), 'nodes')?.filter((node) => ofNode(node)?.id === pool.id) ?? [];

    return answered && isJoined ? nodes : null;
  };
}
