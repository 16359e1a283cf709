import { computed, type ComputedRef, effectScope, onScopeDispose, shallowReactive, type ShallowRef, shallowRef, watch } from 'vue';
import { type FleetRow, toFleetRow } from '../../domain/fleet/fleet';
import { MINUTE } from '../../domain/kube/duration';
import type { Cluster } from '../../domain/model/cluster';
import type { Reading } from '../../domain/reading';
import { listClusters } from '../../rancher/api/listClusters';
import { principalId } from '../../rancher/dashboard/user';
import type { Query } from '../polling/query';
import { poller } from '../polling/thePoller';
import { usePolling } from '../polling/usePolling';
import { useAutoscaling } from './useAutoscaling';

/** Replies arrive dozens a second, and each would otherwise sort and draw the whole table. */
const PUBLISH_MS = 250;

export interface UseFleetReturn {
  list: ComputedRef<Reading<Cluster[]>>;
  rows: ShallowRef<FleetRow[]>;
  /** The clusters on screen, which are polled first and more often. */
  setVisible(ids: string[]): void;
  retry(): void;
}

export function useFleet(): UseFleetReturn {
  const query: Query<Cluster[]> = { key: `${ principalId() }|clusters`, load: listClusters, bulky: true };
  const list = computed(() => poller.read(query));
  const rows = shallowRef<FleetRow[]>([]);
  const visible = shallowReactive(new Set<string>());
  const tracked = new Map<string, ReturnType<typeof track>>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function publish(): void {
    clearTimeout(timer);
    timer = undefined;
    rows.value = [...tracked.values()].map(({ row }) => row.value);
  }

  function track(first: Cluster) {
    const cluster = shallowRef(first);
    const scope = effectScope(true);
    const row = scope.run(() => {
      const autoscaling = useAutoscaling(() => cluster.value, () => (visible.has(first.id) ? 'visible' : 'background'));

      watch(autoscaling, () => (timer ??= setTimeout(publish, PUBLISH_MS)));

      return computed(() => toFleetRow(autoscaling.value));
    }) as ComputedRef<FleetRow>;

    return { cluster, scope, row };
  }

  function trackOnly(clusters: Cluster[] = []): void {
    const ids = new Set(clusters.map(({ id }) => id));

    tracked.forEach(({ scope }, id) => {
      if (!ids.has(id)) {
        scope.stop();
        tracked.delete(id);
      }
    });
    for (const cluster of clusters) {
      const known = tracked.get(cluster.id) ?? track(cluster);

      known.cluster.value = cluster;
      tracked.set(cluster.id, known);
    }
    publish();
  }

  function setVisible(ids: string[]): void {
    visible.forEach((id) => ids.includes(id) || visible.delete(id));
    ids.forEach((id) => visible.add(id));
  }

  usePolling(() => [{ query, attention: 'open', every: MINUTE }]);
  watch(() => list.value.value, trackOnly, { immediate: true });
  onScopeDispose(() => trackOnly([]));

  return { list, rows, setVisible, retry: () => poller.refresh((key) => key === query.key) };
}
