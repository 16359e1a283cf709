import { present } from '../../domain/collections';
import { MINUTE } from '../../domain/kube/duration';
import type { KubeObject } from '../../domain/kube/objects';
import { type Cluster, hasMachines } from '../../domain/model/cluster';
import type { Reading } from '../../domain/reading';
import type { Listing } from '../../rancher/api/downstream';
import type { Followed } from '../../rancher/api/follow';
import { isFromRancher, type ItemOf, type Part, readPart } from '../../rancher/api/inventory';
import { INTERVALS } from '../polling/cadence';
import { type Need, type Query } from '../polling/query';
import { keyOf, poller } from '../polling/thePoller';
import { parsePods } from '../worker/parsePods';

export type ReadPart = <P extends Part>(cluster: Cluster, part: P) => Reading<Listing<ItemOf<P>>>;

export function inventoryQuery<P extends Part>(cluster: Cluster, part: P, namespace?: string): Query<Listing<ItemOf<P>>> {
  const bulky = part === 'pods';
  const request = { part, namespace, parse: bulky ? parsePods : undefined };

  return {
    bulky,
    key:   keyOf(cluster, [part, namespace].filter(present).join('/')),
    load:  (signal, known) => readPart(cluster, request, known as Listing<KubeObject>, signal) as Promise<Listing<ItemOf<P>>>,
    clock: isFromRancher(part) ? undefined : cluster.managementId,
  };
}

/** For an open view. */
export const partNeed = (cluster: Cluster, part: Part, every = intervalOf(cluster, part)): Need =>
  ({ query: inventoryQuery(cluster, part), attention: 'open', every });

export const isWithinReach = (cluster: Cluster, part: Part): boolean => (isFromRancher(part) ? hasMachines(cluster) : cluster.ready);

/** Reactive, and makes no request. */
export const readInventory: ReadPart = (cluster, part) => {
  const reading = poller.read(inventoryQuery(cluster, part));

  return cluster.ready || isFromRancher(part) ? reading : { ...reading, problem: { kind: 'not-ready', detail: '' } };
};

export const itemsOf = <P extends Part>(cluster: Cluster, part: P): ItemOf<P>[] | undefined => readInventory(cluster, part).value?.items;

/** For the lists that only a simulation needs. All pods have to keep up with those that wait, unless each read is a whole list. */
function intervalOf(cluster: Cluster, part: Part): number {
  const listing: Followed<unknown> | undefined = readInventory(cluster, part).value;

  return part === 'pods' && listing?.resourceVersion && !listing.failedWatches ? INTERVALS.open : MINUTE;
}
