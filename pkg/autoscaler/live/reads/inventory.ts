import { type Cluster, hasMachines } from '../../domain/model/cluster';
import type { Reading } from '../../domain/reading';
import type { Listing } from '../../rancher/api/downstream';
import { isFromRancher, type ItemOf, listPart, type Part } from '../../rancher/api/inventory';
import type { Query } from '../polling/query';
import { keyOf, poller } from '../polling/thePoller';

export type ReadPart = <P extends Part>(cluster: Cluster, part: P) => Reading<Listing<ItemOf<P>>>;

export const inventoryQuery = <P extends Part>(cluster: Cluster, part: P): Query<Listing<ItemOf<P>>> => ({
  key:   keyOf(cluster, part),
  load:  (signal) => listPart(cluster, part, signal) as Promise<Listing<ItemOf<P>>>,
  clock: isFromRancher(part) ? undefined : cluster.managementId,
  bulky: part === 'pods',
});

export const isWithinReach = (cluster: Cluster, part: Part): boolean => (isFromRancher(part) ? hasMachines(cluster) : cluster.ready);

/** Reactive, and makes no request. */
export const readInventory: ReadPart = (cluster, part) => {
  const reading = poller.read(inventoryQuery(cluster, part));

  return cluster.ready || isFromRancher(part) ? reading : { ...reading, problem: { kind: 'not-ready', detail: '' } };
};

export const itemsOf = <P extends Part>(cluster: Cluster, part: P): ItemOf<P>[] | undefined => readInventory(cluster, part).value?.items;
