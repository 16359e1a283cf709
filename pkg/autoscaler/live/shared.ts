import { onScopeDispose, watch } from 'vue';
import type { Cluster } from '../domain/sources/source';
import { forgetAccess } from '../rancher/access';
import { principalId } from '../rancher/host';
import { problemOf } from '../rancher/problem';
import { serverNow } from '../rancher/serverClock';
import { type Need, Poller } from './poller';

/** The one poller behind every view. */
export const poller = new Poller({ document, window, serverNow, problemOf });

/** By user, since logging out does not reload the page; by UID, since a name can be used again. */
export const keyOf = (cluster: Cluster, resource: string): string => `${ principalId() }|${ cluster.object.metadata.uid }|${ resource }`;

export function refreshCluster(cluster: Cluster): void {
  forgetAccess();
  poller.refresh((key) => key.startsWith(keyOf(cluster, '')));
}

/** Polls what `needs` lists, for as long as it lists it and the scope lives. */
export function usePolling(needs: () => Need[]): void {
  const subscriptions = new Map<string, { need: Need; stop(): void }>();

  function keepOnly(wanted: Need[]): void {
    const byId = new Map(wanted.map((need) => [[need.query.key, need.attention, need.every].join(), need]));

    // Subscribe before unsubscribing, or a change of attention would cancel the request in flight.
    byId.forEach((need, id) => {
      const existing = subscriptions.get(id);

      if (existing) {
        existing.need.query = need.query;
      } else {
        subscriptions.set(id, { need, stop: poller.subscribe(need) });
      }
    });
    subscriptions.forEach(({ stop }, id) => {
      if (!byId.has(id)) {
        stop();
        subscriptions.delete(id);
      }
    });
  }

  watch(needs, keepOnly, { immediate: true });
  onScopeDispose(() => keepOnly([]));
}
