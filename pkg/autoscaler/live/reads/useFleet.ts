import { until } from '@vueuse/core';
import { computed, type ComputedRef, effectScope, onScopeDispose, shallowReactive, shallowRef, type ShallowRef, watch } from 'vue';
import { type FleetRow, isUnchecked } from '../../domain/fleet/fleet';
import { MINUTE, SECOND } from '../../domain/kube/duration';
import type { Cluster } from '../../domain/model/cluster';
import type { Reading } from '../../domain/reading';
import { listClusters } from '../../rancher/api/listClusters';
import { principalId } from '../../rancher/dashboard/user';
import type { Query } from '../polling/query';
import { poller } from '../polling/thePoller';
import { useReading } from '../polling/useReading';
import { answerOf } from './answer';
import { useAutoscaling } from './useAutoscaling';

/** Replies arrive dozens a second, and each would otherwise sort and draw the whole table. */
const PUBLISH_MS = 250;
const EXPORT_PATIENCE = 8 * SECOND;

export interface UseFleetReturn {
  list: ComputedRef<Reading<Cluster[]>>;
  rows: ShallowRef<FleetRow[]>;
  /** The clusters on screen, which are polled first and more often. */
  setVisible(ids: string[]): void;
  /** Reads first what these rows still lack, for a while at most. False if that was not enough. */
  complete(ids: string[]): Promise<boolean>;
  retry(): void;
}

export function useFleet(): UseFleetReturn {
  const query: Query<Cluster[]> = { key: `${ principalId() }|clusters`, load: listClusters, bulky: true };
  const list = useReading(() => query, () => MINUTE);
  const rows = shallowRef<FleetRow[]>([]);
  const visible = shallowReactive(new Set<string>());
  const exported = shallowRef(new Set<string>());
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
      const isLookedAt = () => visible.has(first.id) || exported.value.has(first.id);
      const autoscaling = useAutoscaling(() => cluster.value, () => (isLookedAt() ? 'visible' : 'background'));
      const current = computed(() => ({ id: first.id, ...answerOf(autoscaling.value) }));

      watch(current, () => (timer ??= setTimeout(publish, PUBLISH_MS)));

      return current;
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

  async function complete(ids: string[]): Promise<boolean> {
    const isRead = (row: FleetRow) => !isUnchecked(row);

    exported.value = new Set(ids.filter((id) => tracked.get(id)?.row.value.isReading));
    await until(rows).toMatch((all) => all.every(isRead), { timeout: EXPORT_PATIENCE });
    exported.value = new Set();
    publish();

    return rows.value.every(isRead);
  }

  watch(() => list.value.value, trackOnly, { immediate: true });
  onScopeDispose(() => trackOnly([]));

  return { list, rows, setVisible, complete, retry: () => poller.refresh((key) => key === query.key) };
}
