// Rancher installs and runs the autoscaler. Bounds are fields of the pool.
import type { RancherPool } from '../kube/clusterObjects';
import { findCondition } from '../kube/objects';
import { minorOf } from '../kube/version';
import { annotationSwitch, noSwitch } from './pauseSwitches';
import { PROVIDERS, providersWithBounds } from './providers';
import { type BoundsHome, clusterTarget, hasBoundFields, rancherPoolsOf, toPool } from './rancherPools';
import type { Source } from './source';

/** The image that Rancher picks for each Kubernetes version. */
const IMAGES: Record<string, string> = { 1.32: '1.32.3', 1.33: '1.33.0', 1.35: '1.35.0' };
const DEFAULT_IMAGE = '1.34.0';

/** Rancher's autoscaler reads the MachineDeployment, so it also obeys bounds that a pool passes on as annotations. */
function homeOf(pool: RancherPool): BoundsHome {
  return !hasBoundFields(pool) && providersWithBounds(pool.machineDeploymentAnnotations).includes(PROVIDERS.clusterapi)
    ? PROVIDERS.clusterapi
    : 'fields';
}

export const rancherManaged: Source = {
  kind: 'rancher-managed',

  applies: ({ cluster }) => rancherPoolsOf(cluster).length > 0,

  pools(facts) {
    const readOnly = facts.management === 'available' ? null : { code: facts.management };

    return rancherPoolsOf(facts.cluster)
      .map(homeOf)
      .map((home, index) => ({ ...toPool(facts, index, home, readOnly), installsAutoscaler: home === 'fields' }));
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
