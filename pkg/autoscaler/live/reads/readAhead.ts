import { effectScope } from 'vue';
import { SECOND } from '../../domain/kube/duration';
import { clusterInDashboard, hasManagementCluster } from '../../rancher/dashboard/clusters';
import { usePolling } from '../polling/usePolling';
import { inventoryQuery } from './inventory';
import { autoscalingOf } from './useAutoscaling';

/** By then the tab has mounted and taken over, or the user has gone elsewhere. */
const HAND_OVER = 3 * SECOND;

/** Reads a cluster's events while the page that will show them is still loading its own data. */
export function readAhead(clusterId: string): void {
  const scope = effectScope(true);

  scope.run(() => usePolling(() => {
    const cluster = clusterInDashboard(clusterId);
    const isWorthIt = cluster?.ready && hasManagementCluster(cluster) && autoscalingOf(cluster).configured;

    return isWorthIt ? [{ query: inventoryQuery(cluster, 'events'), attention: 'open' }] : [];
  }));
  setTimeout(() => scope.stop(), HAND_OVER);
}
