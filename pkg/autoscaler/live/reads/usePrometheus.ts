import { computed, type ComputedRef } from 'vue';
import { collectedIn, type MetricSource } from '../../domain/history/alerts';
import type { Series } from '../../domain/history/metrics';
import { COLLECTED_QUERY } from '../../domain/history/queries';
import type { Server } from '../../domain/history/servers';
import { MINUTE } from '../../domain/kube/duration';
import type { Cluster } from '../../domain/model/cluster';
import type { Reading } from '../../domain/reading';
import type { Listing } from '../../rancher/api/downstream';
import { askPrometheus, findServers } from '../../rancher/api/prometheus';
import { RARELY } from '../polling/cadence';
import type { Query } from '../polling/query';
import { keyOf } from '../polling/thePoller';
import { useReading } from '../polling/useReading';

export interface UsePrometheusReturn {
  servers: ComputedRef<Reading<Listing<Server>>>;
  /** The chosen one, or else the likeliest. */
  server: ComputedRef<Server | undefined>;
}

export function usePrometheus(cluster: () => Cluster, chosen: () => string, active: () => boolean): UsePrometheusReturn {
  const query = (): Query<Listing<Server>> => ({ key: keyOf(cluster(), 'prometheus'), load: (signal) => findServers(cluster(), signal) });
  const found = useReading(query, () => RARELY, () => active() && cluster().ready);
  const servers = computed((): Reading<Listing<Server>> =>
    (cluster().ready ? found.value : { problem: { kind: 'not-ready', detail: '' } }));

  return { servers, server: computed(() => servers.value.value?.items.find(({ id }) => id === chosen()) ?? servers.value.value?.items[0]) };
}

/** Which of the sources that alerts rest on this Prometheus scrapes. */
export function useCollected(
  cluster: () => Cluster,
  server: () => Server | undefined,
  active: () => boolean,
): ComputedRef<Reading<MetricSource[]>> {
  function query(): Query<MetricSource[]> | undefined {
    const asked = server();

    return asked && {
      key:  keyOf(cluster(), `collected/${ asked.id }`),
      load: async(signal) => collectedIn((await askPrometheus<{ result: Series[] }>(cluster(), asked, COLLECTED_QUERY, signal)).result),
    };
  }

  return useReading(query, () => MINUTE, active);
}
