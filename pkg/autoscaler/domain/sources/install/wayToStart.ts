import { runsAutoscalerItself } from '../../model/cluster';
import type { Facts } from '../../model/facts';
import { rancherPoolsOf } from '../rancherPools';

export const WAYS_TO_START = [
  'available',
  'ask-owner',
  'feature-off',
  'prime-only',
  'no-chart-repository',
  'native',
  'eks',
  'aks',
  'gke',
  'other',
] as const;

export interface WayToStart {
  code: (typeof WAYS_TO_START)[number];
  selfInstall: boolean;
  /** The `rancher` provider could scale its pools. */
  hasRecipe?: boolean;
}

/** How a cluster without an autoscaler gets one. */
export function wayToStart(facts: Facts): WayToStart {
  const { cluster, management } = facts;

  if (cluster.nativeOwner || !rancherPoolsOf(cluster).length) {
    return {
      code:        cluster.nativeOwner ? 'native' : (cluster.cloud ?? 'other'),
      selfInstall: !runsAutoscalerItself(cluster),
    };
  }
  if (management === 'available') {
    return { code: cluster.object.writable ? 'available' : 'ask-owner', selfInstall: false };
  }

  return { code: management, selfInstall: true, hasRecipe: true };
}
