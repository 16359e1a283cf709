import type { Reading } from '../domain/reading';
import type { Cluster } from '../domain/sources/source';
import type { Listing } from '../rancher/downstream';
import { INVENTORY } from '../rancher/inventory';
import type { Query } from './poller';
import { keyOf, poller } from './shared';

export type Part = keyof typeof INVENTORY;
type ItemOf<P extends Part> = Awaited<ReturnType<typeof INVENTORY[P]>>['items'][number];

export const inventoryQuery = <P extends Part>(cluster: Cluster, part: P): Query<Listing<ItemOf<P>>> => ({
  key:   keyOf(cluster, part),
  load:  (signal) => INVENTORY[part](cluster, signal) as Promise<Listing<ItemOf<P>>>,
  bulky: part === 'pods',
});

/** Reactive, and makes no request. */
export function readInventory<P extends Part>(cluster: Cluster, part: P): Reading<Listing<ItemOf<P>>> {
  const reading = poller.read(inventoryQuery(cluster, part));

  return cluster.ready || part === 'machines' || part === 'machineSets'
    ? reading
    : { ...reading, problem: { kind: 'not-ready', detail: '' } };
}

export const itemsOf = <P extends Part>(cluster: Cluster, part: P): ItemOf<P>[] | undefined => readInventory(cluster, part).value?.items;
