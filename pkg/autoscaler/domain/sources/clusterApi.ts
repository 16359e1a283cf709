// A native Cluster API cluster. Bounds are annotations on each MachineDeployment and MachinePool.
import type { MachineGroup } from '../kube/clusterObjects';
import type { Facts } from '../model/facts';
import type { PauseSwitch } from '../model/pauseSwitch';
import { barePool, type Naming, type Pool } from '../model/pool';
import { boundsIn, PROVIDERS } from '../model/providers';
import { annotationSwitch, deploymentSwitch, noSwitch } from './pauseSwitches';
import { capiGroupName } from './rancherPools';
import type { Source } from './source';

const provider = PROVIDERS.clusterapi;
const ANNOTATIONS = ['metadata', 'annotations'];
const RANCHER_ENABLED = 'provisioning.cattle.io/cluster-autoscaler-enabled';
const TOPOLOGY = 'topology.cluster.x-k8s.io/';
const MANAGED_BY = 'cluster.x-k8s.io/replicas-managed-by';
const NO_DRAIN = 'machine.cluster.x-k8s.io/exclude-node-draining';
const HAS_OWN_LIMITS = /^(AWS(Managed)?|AzureManaged|AzureASOManaged|GCPManaged|ROSA)MachinePool$/;

/** Where in its Cluster's topology the group is defined, if a ClusterClass manages it. */
function topologyPath({ kind, metadata: { labels = {} } }: MachineGroup): string | null {
  if (!(`${ TOPOLOGY }owned` in labels)) {
    return null;
  }
  if (kind === 'KubeadmControlPlane') {
    return 'spec.topology.controlPlane';
  }
  const [list, label] = kind === 'MachinePool' ? ['machinePools', 'pool-name'] : ['machineDeployments', 'deployment-name'];

  return `spec.topology.workers.${ list }[name=${ labels[TOPOLOGY + label] }]`;
}

function readOnlyReason(group: MachineGroup, clusterName: string): Pool['readOnly'] {
  const path = topologyPath(group);

  if (path) {
    return { code: 'topology', values: { path, cluster: `${ group.metadata.namespace }/${ clusterName }` } };
  }

  return group.writable ? null : { code: 'no-permission' };
}

function namingOf({ kind, apiVersion, metadata, spec }: MachineGroup, clusterName: string, editable: boolean): Naming | null {
  const field = apiVersion?.endsWith('v1beta1') ? 'machineNamingStrategy' : 'machineNaming';
  const [owner, ownerName] =
    kind === 'KubeadmControlPlane' ? ['.kubeadmControlPlane.name', metadata.name] : ['.machineSet.name', `${ metadata.name }-xxxxx`];

  return kind === 'MachinePool'
    ? null
    : {
      template:      spec?.[field]?.template || `{{ ${ owner } }}-{{ .random }}`,
      variables:     { [owner]: ownerName, '.cluster.name': clusterName },
      hostnameLimit: null,
      path:          editable ? ['spec', field, 'template'] : null,
    };
}

function toNativePool(group: MachineGroup, clusterName: string): Pool {
  const { kind = 'MachineDeployment', metadata, spec } = group;
  const { name, namespace = '', annotations = {} } = metadata;
  const controlPlane = kind === 'KubeadmControlPlane';
  const readOnly = readOnlyReason(group, clusterName);
  const infrastructure = spec?.template?.spec?.infrastructureRef;
  const manager = kind === 'MachinePool' ? annotations[MANAGED_BY] : undefined;

  return {
    ...barePool([kind, name, metadata.uid].join('/'), name, provider),
    annotations,
    controlPlane,
    worker:       !controlPlane,
    count:        spec?.replicas ?? null,
    bounds:       boundsIn(annotations, provider),
    // Whether a MachinePool drains is up to its infrastructure, so assume the worse.
    drains:       kind !== 'MachinePool' && !(NO_DRAIN in (spec?.template?.metadata?.annotations ?? {})),
    groupName:    capiGroupName(group),
    machineGroup: group,
    readOnly:     controlPlane ? { code: 'control-plane' } : readOnly,
    countManager: manager === undefined || manager === 'false' ? null : manager,
    ownLimits:
      infrastructure?.kind && HAS_OWN_LIMITS.test(infrastructure.kind)
        ? { kind: infrastructure.kind, name: infrastructure.name ?? name }
        : null,
    mayInferCapacity: true,
    naming:           namingOf(group, clusterName, !readOnly),
    address:          {
      target:   { kind, namespace, name },
      document: group,
      identity: [
        ['metadata', 'uid'],
        ['metadata', 'labels', `${ TOPOLOGY }owned`],
        [...ANNOTATIONS, MANAGED_BY], ['spec', 'template', ...ANNOTATIONS, NO_DRAIN],
      ],
      count:         ['spec', 'replicas'],
      min:           [...ANNOTATIONS, provider.min],
      max:           [...ANNOTATIONS, provider.max],
      boundsAreText: true,
      shadowed:      [],
      copies:        null,
      drains:        null,
      annotations:   ANNOTATIONS,
    },
  };
}

/** Rancher also runs its autoscaler for a native cluster that asks for it, and would undo any scaling of that Deployment. */
function pauseSwitch(facts: Facts): PauseSwitch {
  const { nativeCluster, management, installations } = facts;
  const isRanchers = management === 'available' && nativeCluster?.metadata.annotations?.[RANCHER_ENABLED] === 'true';

  if (nativeCluster && isRanchers) {
    const { namespace = '', name } = nativeCluster.metadata;

    return annotationSwitch(nativeCluster, { kind: 'NativeCluster', namespace, name });
  }
  const ofDeployment = deploymentSwitch(facts);
  const isOutOfReach = installations?.some(({ byRancher }) => byRancher) && management === 'available';

  return isOutOfReach ? { ...noSwitch('no-permission'), paused: ofDeployment.paused } : ofDeployment;
}

export const clusterApi: Source = {
  kind:    'cluster-api',
  applies: ({ cluster }) => !!cluster.nativeOwner,
  pools:   ({ cluster, machineGroups }) => (machineGroups ?? []).map((group) => toNativePool(group, cluster.nativeOwner?.name ?? '')),
  pauseSwitch,
};
