import { computed, type ComputedRef } from 'vue';
import type { Cluster } from '../../domain/model/cluster';
import { type Autoscaling, showsAutoscaler } from '../../domain/state/describe';
import { findCluster } from '../../rancher/api/listClusters';
import { exploredCluster } from '../../rancher/dashboard/clusters';
import { principalId } from '../../rancher/dashboard/user';
import { RARELY } from '../polling/cadence';
import type { Query } from '../polling/query';
import { useReading } from '../polling/useReading';
import { autoscalingOf, useAutoscaling } from './useAutoscaling';
import { provideCluster } from './useCluster';

/** The cluster that the Explorer shows, once it has been read. */
export function useExploredCluster(): ComputedRef<Cluster | null> {
  function query(): Query<Cluster | null> | undefined {
    const managed = exploredCluster();

    return managed && { key: `${ principalId() }|${ managed.metadata.name }|explored`, load: (signal) => findCluster(managed, signal) };
  }
  const reading = useReading(query, () => RARELY);

  return computed(() => reading.value.value ?? null);
}

export const isWorthDiagnosing = (autoscaling: Autoscaling): boolean =>
  showsAutoscaler(autoscaling) && !['checking', 'no-access', 'karpenter'].includes(autoscaling.state);

/** Puts the cluster on show. Looks closely only where there is an autoscaler. Elsewhere it asks as rarely as a list does. */
export function useExploredAutoscaling(cluster: () => Cluster): ComputedRef<Autoscaling> {
  provideCluster(cluster);

  return useAutoscaling(cluster, () => {
    const known = autoscalingOf(cluster());

    return showsAutoscaler(known) && known.state !== 'no-access' ? 'open' : 'background';
  });
}
