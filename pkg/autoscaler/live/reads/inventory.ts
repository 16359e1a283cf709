import { present } from '../../domain/collections';
import type { KubeObject } from '../../domain/kube/objects';
import { type Cluster, hasMachines } from '../../domain/model/cluster';
import type { Reading } from '../../domain/reading';
import type { Listing } from '../../rancher/api/downstream';
import { isFromRancher, type ItemOf, type Part, readPart } from '../../rancher/api/inventory';
import type { Query } from '../polling/query';
import { keyOf, poller } from '../polling/thePoller';

export type ReadPart = <P extends Part>(cluster: Cluster, part: P) => Reading<Listing<ItemOf<P>>>;

export const inventoryQuery = <P extends Part>(cluster: Cluster, part: P, namespace?: string): Query<Listing<ItemOf<P>>> => ({
  key:   keyOf(cluster, [part, namespace].filter(present).join('/')),
  load:  (signal, known) => readPart(cluster, { part, namespace }, known as Listing<KubeObject>, signal) as Promise<Listing<ItemOf<P>>>,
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
