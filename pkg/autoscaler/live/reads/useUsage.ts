import type { ComputedRef } from 'vue';
import { readUsage } from '../../domain/history/usage';
import { HOUR } from '../../domain/kube/duration';
import { type PodMetrics, type Usage, usageInMetrics } from '../../domain/kube/usage';
import type { Cluster } from '../../domain/model/cluster';
import type { Reading } from '../../domain/reading';
import { listDownstream } from '../../rancher/api/downstream';
import { askPrometheus } from '../../rancher/api/prometheus';
import { serverNow } from '../../rancher/api/serverClock';
import type { Query } from '../polling/query';
import { keyOf } from '../polling/thePoller';
import { useReading } from '../polling/useReading';
import { usePrometheus } from './usePrometheus';

const POD_METRICS = { group: 'metrics.k8s.io', version: 'v1beta1', resource: 'pods' };

/** From Prometheus, and where the cluster has none, from the metrics API. */
export function useUsage(cluster: () => Cluster, chosen: () => string, active: () => boolean): ComputedRef<Reading<Usage>> {
  const { servers, server } = usePrometheus(cluster, chosen, active);

  function query(): Query<Usage> {
    const asked = server.value;

    return {
      key:  keyOf(cluster(), `usage/${ asked?.id }`),
      load: async(signal) => (asked
        ? readUsage((request) => askPrometheus(cluster(), asked, request, signal), serverNow(cluster().managementId))
        : usageInMetrics((await listDownstream<PodMetrics>(cluster(), POD_METRICS, signal)).items)),
    };
  }

  return useReading(query, () => HOUR, () => active() && !!(servers.value.value ?? servers.value.problem));
}
