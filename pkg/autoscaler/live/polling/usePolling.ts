import { onScopeDispose, watch } from 'vue';
import type { Need } from './query';
import { poller } from './thePoller';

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
