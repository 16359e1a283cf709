// Rancher installs and runs the autoscaler. Bounds are fields of the pool.
import type { RancherPool } from '../kube/clusterObjects';
import { findCondition } from '../kube/objects';
import { atLeast, minorOf } from '../kube/version';
import type { Facts } from '../model/facts';
import { PROVIDERS, providersWithBounds } from '../model/providers';
import { annotationSwitch, noSwitch } from './pauseSwitches';
import { type BoundsHome, clusterTarget, hasBoundFields, rancherPoolsOf, toPool } from './rancherPools';
import type { Source } from './source';

/** The image that Rancher picks for each Kubernetes version, and the first Rancher that does. */
const IMAGES = [
  { kubernetes: '1.32', image: '1.32.3', since: '2.13.0' },
  { kubernetes: '1.33', image: '1.33.0', since: '2.13.0' },
  { kubernetes: '1.35', image: '1.35.0', since: '2.14.2' },
];
const DEFAULT_IMAGE = '1.34.0';

function ranchersImage({ cluster, rancherVersion }: Facts): string {
  const minor = minorOf(cluster.kubernetesVersion ?? '');
  const isShipped = (since: string) => !rancherVersion || atLeast(rancherVersion, since);

  return IMAGES.find(({ kubernetes, since }) => kubernetes === minor && isShipped(since))?.image ?? DEFAULT_IMAGE;
}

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

  assumedVersion: ranchersImage,
};
