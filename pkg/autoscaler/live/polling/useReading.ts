import { computed, type ComputedRef } from 'vue';
import type { Reading } from '../../domain/reading';
import type { Query } from './query';
import { poller } from './thePoller';
import { usePolling } from './usePolling';

/** Polls one query for an open view, while `active` holds. Without a query, nothing has been read. */
export function useReading<T>(query: () => Query<T> | undefined, every: () => number, active = () => true): ComputedRef<Reading<T>> {
  const current = computed(query);

  usePolling(() => (current.value && active() ? [{ query: current.value, attention: 'open', every: every() }] : []));

  return computed(() => (current.value ? poller.read(current.value) : {}));
}
