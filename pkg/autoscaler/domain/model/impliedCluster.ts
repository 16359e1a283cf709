// A recording has no provisioning cluster. Rancher makes each MachineDeployment from a pool, so the way back is known.
import { LABELS, type MachineGroup, type ProvisioningCluster, type RancherPool } from '../kube/clusterObjects';
import { boundsIn, PROVIDERS } from './providers';
import { wholeNumber } from './wholeNumber';

function impliedPool({ metadata, spec }: MachineGroup): RancherPool[] {
  const labels = spec?.template?.metadata?.labels ?? {};
  const name = labels[LABELS.rancherPool];
  const { annotations = {} } = metadata;
  const { min, max } = boundsIn(annotations, PROVIDERS.clusterapi);
  const [etcdRole, controlPlaneRole] = ['etcd', 'control-plane'].map((role) => labels[`rke.cattle.io/${ role }-role`] === 'true');
  const fitsFields = wholeNumber(min) !== null && wholeNumber(max) !== null;

  return name ? [{
    name,
    etcdRole,
    controlPlaneRole,
    workerRole:                   !etcdRole && !controlPlaneRole,
    quantity:                     spec?.replicas,
    machineDeploymentAnnotations: annotations,
    ...fitsFields && { autoscalingMinSize: Number(min), autoscalingMaxSize: Number(max) },
  }] : [];
}

export function impliedCluster(groups: MachineGroup[]): ProvisioningCluster {
  const { metadata, spec } = groups[0] ?? {};

  return {
    metadata: { namespace: metadata?.namespace, name: spec?.clusterName ?? metadata?.labels?.[LABELS.cluster] ?? '' },
    spec:     { rkeConfig: { machinePools: groups.flatMap(impliedPool) } },
    // Nothing in a recording suggests that the autoscaler is still being installed.
    status:   { conditions: [{ type: 'ClusterAutoscalerDeploymentReady', status: 'True' }] },
  };
}
