import { computed, type ComputedRef } from 'vue';
import type { Cluster } from '../../domain/model/cluster';
import type { Autoscaling } from '../../domain/state/describe';
import { findCluster } from '../../rancher/api/listClusters';
import { exploredCluster } from '../../rancher/dashboard/clusters';
import { principalId } from '../../rancher/dashboard/user';
import { RARELY } from '../polling/cadence';
import type { Query } from '../polling/query';
import { poller } from '../polling/thePoller';
import { usePolling } from '../polling/usePolling';
import { autoscalingOf, useAutoscaling } from './useAutoscaling';

/** The cluster that the Explorer shows, once it has been read. */
export function useExploredCluster(): ComputedRef<Cluster | null> {
  const query = computed((): Query<Cluster | null> | undefined => {
    const managed = exploredCluster();

    return managed && { key: `${ principalId() }|${ managed.metadata.name }|explored`, load: (signal) => findCluster(managed, signal) };
  });

  usePolling(() => (query.value ? [{ query: query.value, attention: 'open', every: RARELY }] : []));

  return computed(() => (query.value && poller.read(query.value).value) ?? null);
}

/** Nothing says that an autoscaler is there, as far as this user can see. */
export const showsNoAutoscaler = ({ configured, facts }: Autoscaling): boolean => !configured && !facts.status.value;

export const isWorthDiagnosing = (autoscaling: Autoscaling): boolean =>
  !showsNoAutoscaler(autoscaling) && !['checking', 'no-access', 'karpenter'].includes(autoscaling.state);

/** Looks closely only where there is an autoscaler. Elsewhere the report is asked for as rarely as in a list. */
export function useExploredAutoscaling(cluster: () => Cluster): ComputedRef<Autoscaling> {
  return useAutoscaling(cluster, () => {
    const known = autoscalingOf(cluster());

    return showsNoAutoscaler(known) || known.state === 'no-access' ? 'background' : 'open';
  });
}
