// Clusters whose autoscaler Rancher does not run.
import type { Resource, Snapshot } from '../types';
import { CLUSTER_LABEL, ENABLED, MAX_SIZE, MIN_SIZE, POOL_LABEL, RANCHER_MAX_SIZE, RANCHER_MIN_SIZE } from '../world/names';
import { editReport, resizeGroups } from '../world/report';
import { RANCHERS_AUTOSCALER } from '../world/world';
import { type Editable, edited, IDLE, moveReport, ownAutoscaler, removeBounds, replaceInReport, type Scenario } from './tools';

function boundsAsAnnotations(snapshot: Editable, [minKey, maxKey]: [string, string]): void {
  removeBounds(snapshot);
  for (const [pool, max] of [
    ['workers', '4'],
    ['batch', '3'],
  ]) {
    snapshot.pool(pool).machineDeploymentAnnotations = { [minKey]: '1', [maxKey]: max };
    snapshot.deployment(pool).metadata.annotations = { [minKey]: '1', [maxKey]: max };
  }
}

function makeNative(snapshot: Editable, name: string, version: string): void {
  const groups = [...snapshot.machineDeployments, ...snapshot.machines];

  groups
    .flatMap(({ metadata, spec }) => [metadata.labels, spec?.template?.metadata?.labels])
    .forEach((labels) => delete labels?.[POOL_LABEL]);
  groups.forEach((group) => (group.apiVersion = `cluster.x-k8s.io/${ version }`));
  Object.assign(snapshot, {
    cluster:            { metadata: { name } },
    origin:             { native: true, kubernetesVersion: 'v1.35.0' },
    autoscalers:        [ownAutoscaler('kube-system', '1.35.0', { 'cloud-provider': 'clusterapi' })],
    machineDeployments: snapshot.machineDeployments.filter(({ metadata }) => metadata.annotations),
    controlPlanes:      [
      { apiVersion: `controlplane.cluster.x-k8s.io/${ version }`, metadata: { name: `${ name }-control` }, spec: { replicas: 1 } },
    ],
  });
}

const externallyScaledPool = (name: string): Resource => ({
  apiVersion: 'cluster.x-k8s.io/v1beta2',
  metadata:   {
    name:        `${ name }-spot`,
    namespace:   'fleet-default',
    labels:      { [CLUSTER_LABEL]: name },
    annotations: { [MIN_SIZE]: '1', [MAX_SIZE]: '3', 'cluster.x-k8s.io/replicas-managed-by': 'external-autoscaler' },
  },
  spec: { replicas: 2, template: { spec: { infrastructureRef: { kind: 'AWSManagedMachinePool', name: `${ name }-spot` } } } },
});

/** A cluster without Machines. `group` names a pool's group, and `mark` marks its nodes, as the cloud would. */
const hosted = (
  cloud: string | null,
  group: (pool: string) => string,
  mark: (node: Resource, pool: string) => void,
  more?: (snapshot: Snapshot) => void,
): Scenario => edited(IDLE, (snapshot, name) => {
  ['workers', 'batch'].forEach((pool) => replaceInReport(snapshot, new RegExp(`MachineDeployment/\\S+-${ pool }`), group(pool)));
  snapshot.nodes.forEach((node) => mark(node, node.metadata.name.split('-').at(-3) ?? ''));
  Object.assign(snapshot, {
    cluster:            { metadata: { name } },
    origin:             { cloud, kubernetesVersion: 'v1.33.4' },
    machineDeployments: [],
    machineSets:        [],
    machines:           [],
  });
  more?.(snapshot);
});

export const OTHERS = {
  'own-rancher': edited(IDLE, (snapshot) => {
    boundsAsAnnotations(snapshot, [RANCHER_MIN_SIZE, RANCHER_MAX_SIZE]);
    replaceInReport(snapshot, /MachineDeployment\/\S+-(workers|batch)/g, '$1');
    moveReport(snapshot, 'autoscaling');
    snapshot.autoscalers = [
      {
        ...ownAutoscaler('autoscaling', '1.32.1', { 'cloud-provider': 'rancher', 'scale-down-utilization-threshold': '0.65' }),
        replicas: 2,
      },
    ];
  }),

  'own-clusterapi': edited(IDLE, (snapshot) => {
    boundsAsAnnotations(snapshot, [MIN_SIZE, MAX_SIZE]);
    snapshot.autoscalers = [ownAutoscaler('kube-system', '1.33.0', { 'cloud-provider': 'clusterapi', expander: 'least-waste' })];
  }),

  'own-crashing': edited(IDLE, (snapshot) => {
    boundsAsAnnotations(snapshot, [MIN_SIZE, MAX_SIZE]);
    snapshot.configMap = null;
    snapshot.autoscalers = [
      {
        ...ownAutoscaler('kube-system', '1.33.0', { 'cloud-provider': 'clusterapi' }),
        pod: { name: 'autoscaler-6b7f9-k2m8w', failure: 'CrashLoopBackOff', restarts: 14 },
      },
    ];
  }),

  'own-unknown': edited(IDLE, (snapshot) => {
    removeBounds(snapshot);
    editReport(snapshot.configMap, (report) => resizeGroups(report, []));
    snapshot.autoscalers = [];
  }),

  native: edited(IDLE, (snapshot, name) => {
    makeNative(snapshot, name, 'v1beta2');
    snapshot.machinePools = [externallyScaledPool(name)];
    editReport(snapshot.configMap, (report) => resizeGroups(report, [
      { name: `MachineDeployment/fleet-default/${ name }-batch`, min: 1, max: 3, count: 1 },
      { name: `MachineDeployment/fleet-default/${ name }-workers`, min: 1, max: 4, count: 1 },
      { name: `MachinePool/fleet-default/${ name }-spot`, min: 1, max: 3, count: 2 },
    ]));
  }),

  'native-managed': edited(IDLE, (snapshot, name) => {
    makeNative(snapshot, name, 'v1beta2');
    snapshot.nativeCluster = { metadata: { name, annotations: { [ENABLED]: 'true' } } };
    snapshot.autoscalers = [RANCHERS_AUTOSCALER];
  }),

  'native-topology': edited(IDLE, (snapshot, name) => {
    Object.assign(snapshot.deployment('workers').metadata.labels ?? {}, {
      'topology.cluster.x-k8s.io/owned':           '',
      'topology.cluster.x-k8s.io/deployment-name': 'md-0',
    });
    makeNative(snapshot, name, 'v1beta1');
  }),

  karpenter: hosted(
    'eks',
    (pool) => pool,
    ({ metadata }, pool) => Object.assign(metadata.labels ?? {}, { 'karpenter.sh/nodepool': pool }),
    (snapshot) => Object.assign(snapshot, { configMap: null, autoscalers: [], events: [] }),
  ),

  eks: hosted(
    'eks',
    (pool) => `eks-${ pool }-1ac2b7e4-5f6d-4a3b-9c8d-0e1f2a3b4c5d`,
    ({ metadata }, pool) => Object.assign(metadata.labels ?? {}, { 'eks.amazonaws.com/nodegroup': pool }),
    (snapshot) => (snapshot.autoscalers = [ownAutoscaler('kube-system', '1.33.0', { 'cloud-provider': 'aws' })]),
  ),

  aks: hosted(
    'aks',
    (pool) => `aks-${ pool }-18273645-vmss`,
    (node, pool) => Object.assign(node.spec ?? {}, {
      providerID:
        `azure:///subscriptions/0/providers/Microsoft.Compute/virtualMachineScaleSets/aks-${ pool }-18273645-vmss/virtualMachines/0`,
    }),
  ),

  gke: hosted(
    'gke',
    (pool) => `https://www.googleapis.com/compute/v1/projects/example/zones/us-east1-b/instanceGroups/gke-demo-${ pool }-5d3c2b1a-grp`,
    (node, pool) => Object.assign(node.spec ?? {}, { providerID: `gce://example/us-east1-b/gke-demo-${ pool }-5d3c2b1a-x7k2` }),
  ),

  imported: hosted(
    null,
    String,
    () => {},
    (snapshot) => (snapshot.configMap = null),
  ),
} satisfies Record<string, Scenario>;
