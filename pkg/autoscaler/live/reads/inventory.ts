import type { Cluster } from '../../domain/model/cluster';
import type { Reading } from '../../domain/reading';
import type { Listing } from '../../rancher/api/downstream';
import { INVENTORY } from '../../rancher/api/inventory';
import type { Query } from '../polling/query';
import { keyOf, poller } from '../polling/thePoller';

export type Part = keyof typeof INVENTORY;
type ItemOf<P extends Part> = Awaited<ReturnType<typeof INVENTORY[P]>>['items'][number];

const isFromRancher = (part: Part): boolean => part === 'machines' || part === 'machineSets';

export const inventoryQuery = <P extends Part>(cluster: Cluster, part: P): Query<Listing<ItemOf<P>>> => ({
  key:   keyOf(cluster, part),
  load:  (signal) => INVENTORY[part](cluster, signal) as Promise<Listing<ItemOf<P>>>,
  clock: isFromRancher(part) ? undefined : cluster.managementId,
  bulky: part === 'pods',
});

/** Reactive, and makes no request. */
export function readInventory<P extends Part>(cluster: Cluster, part: P): Reading<Listing<ItemOf<P>>> {
  const reading = poller.read(inventoryQuery(cluster, part));

  return cluster.ready || isFromRancher(part) ? reading : { ...reading, problem: { kind: 'not-ready', detail: '' } };
}

export const itemsOf = <P extends Part>(cluster: Cluster, part: P): ItemOf<P>[] | undefined => readInventory(cluster, part).value?.items;
