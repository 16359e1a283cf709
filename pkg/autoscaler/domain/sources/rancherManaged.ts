// Rancher installs and runs the autoscaler. Bounds are fields of the pool.
import { findCondition } from '../kube/objects';
import { minorOf } from '../kube/version';
import { annotationSwitch, noSwitch } from './pauseSwitches';
import { clusterTarget, hasBoundFields, rancherPoolsOf, toPool } from './rancherPools';
import type { Source } from './source';

/** The image that Rancher picks for each Kubernetes version. */
const IMAGES: Record<string, string> = { 1.32: '1.32.3', 1.33: '1.33.0', 1.35: '1.35.0' };
const DEFAULT_IMAGE = '1.34.0';

export const rancherManaged: Source = {
  kind: 'rancher-managed',

  applies: ({ cluster }) => rancherPoolsOf(cluster).length > 0,

  pools(facts) {
    const readOnly = facts.management === 'available' ? null : { code: facts.management };

    return rancherPoolsOf(facts.cluster).map((_, index) => toPool(facts, index, 'fields', readOnly));
  },

  pauseSwitch({ cluster, management }) {
    if (management !== 'available') {
      return noSwitch('not-managed');
    }
    const pauseSwitch = annotationSwitch(cluster.object, clusterTarget(cluster));

    return pauseSwitch.paused || rancherPoolsOf(cluster).some(hasBoundFields) ? pauseSwitch : noSwitch(null);
  },

  silence({ cluster, management }) {
    // True says nothing: the condition stays so while paused and after uninstalling.
    const installed = findCondition(cluster.object.status?.conditions, 'ClusterAutoscalerDeploymentReady');

    if (management !== 'available') {
      return { code: management };
    }
    if (installed?.status === 'Unknown' && installed.message) {
      return { code: 'install-failed', values: { detail: installed.message } };
    }

    return installed?.status === 'True' ? null : { code: 'installing' };
  },

  assumedVersion: ({ cluster }) => IMAGES[minorOf(cluster.kubernetesVersion ?? '')] ?? DEFAULT_IMAGE,
};
