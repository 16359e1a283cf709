import { dump } from 'js-yaml';
import { minorOf } from '../kube/version';
import { runsAutoscalerItself } from '../model/cluster';
import type { Facts } from '../model/facts';
import { rancherPoolsOf } from './rancherPools';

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
  /** For the upstream Helm chart, where they follow from the cluster. See docs/self-install.md. */
  helmValues?: string;
}

function rancherProviderValues({ cluster }: Facts): string {
  const { name } = cluster.object.metadata;

  return dump({
    cloudProvider:      'rancher',
    cloudConfigPath:    '/config/cloud-config',
    // The chart renders no Deployment without this, though the provider does not read it.
    autoDiscovery:      { clusterName: name },
    extraVolumeSecrets: { 'cloud-config': { name: 'autoscaler-cloud-config', mountPath: '/config' } },
    image:              { tag: `v${ minorOf(cluster.kubernetesVersion ?? '') }.0` },
  });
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

  return { code: management, selfInstall: true, helmValues: rancherProviderValues(facts) };
}
