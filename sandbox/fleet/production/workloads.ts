// What runs in the shop, and on which node.
import type { Fields, Resource } from '../../types';
import { nodeName, ZONE, ZONES } from './pools';

type Place = [pool: string, index: number];

interface App {
  kind: 'Deployment' | 'StatefulSet' | 'Job';
  namespace: string;
  name: string;
  requests: [cpu: string, memory: string];
  /** One for each replica. */
  places: Place[];
  spec?: Fields;
  maxReplicas?: number;
  /** How many of its pods a budget lets be down. */
  disruptions?: number;
}

const WEB_POOLS = ['web-a', 'web-b', 'web-c'];
const HASH = '6d4f8b7c9';

/** Zone by zone over the three busy nodes of each web pool. */
const onWeb = (replicas: number): Place[] =>
  Array.from({ length: replicas }, (_, index) => [WEB_POOLS[index % 3], Math.floor(index / 3) % 3]);

const onData: Place[] = [['data', 0], ['data', 1], ['data', 2]];

const spread = (app: string): Fields => ({
  topologySpreadConstraints: [{
    maxSkew:           1,
    topologyKey:       ZONE,
    whenUnsatisfiable: 'DoNotSchedule',
    labelSelector:     { matchLabels: { app } },
  }],
});

const onlyOn = (role: string): Fields => ({ nodeSelector: { role }, tolerations: [{ key: 'role', value: role, effect: 'NoSchedule' }] });

function oneToANode(app: string): Fields {
  const term = { topologyKey: 'kubernetes.io/hostname', labelSelector: { matchLabels: { app } } };

  return { ...onlyOn('data'), affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } } };
}

const deployment = (namespace: string, name: string, requests: App['requests'], places: Place[], more: Partial<App> = {}): App =>
  ({ kind: 'Deployment', namespace, name, requests, places, ...more });

const APPS: App[] = [
  deployment('store', 'storefront', ['1', '2Gi'], onWeb(18), { spec: spread('storefront'), maxReplicas: 60, disruptions: 2 }),
  deployment('store', 'checkout', ['1500m', '3Gi'], onWeb(9), { maxReplicas: 48, disruptions: 1 }),
  deployment('store', 'catalog', ['750m', '4Gi'], onWeb(9), { maxReplicas: 30 }),
  deployment('store', 'cart', ['500m', '1Gi'], onWeb(9), { maxReplicas: 18 }),
  deployment('payments', 'ledger', ['500m', '2Gi'], [['web-a', 3], ['web-b', 3]], { disruptions: 0 }),
  deployment('search', 'indexer', ['1', '4Gi'], [['web-c', 3]], { spec: { volumes: [{ name: 'scratch', emptyDir: {} }] } }),
  {
    kind:        'StatefulSet',
    namespace:   'data',
    name:        'postgres',
    requests:    ['3', '32Gi'],
    places:      onData,
    spec:        oneToANode('postgres'),
    disruptions: 1,
  },
  {
    kind:        'StatefulSet',
    namespace:   'data',
    name:        'kafka',
    requests:    ['2', '16Gi'],
    places:      onData,
    spec:        oneToANode('kafka'),
    disruptions: 1,
  },
  {
    kind:      'Job',
    namespace: 'reports',
    name:      'invoices',
    requests:  ['4', '6Gi'],
    places:    [['batch', 0], ['batch', 0], ['batch', 0]],
    spec:      onlyOn('batch'),
  },
];

const DAEMONS = [
  { namespace: 'kube-system', name: 'cni', cpu: '250m', memory: '256Mi' },
  { namespace: 'logging', name: 'log-agent', cpu: '200m', memory: '512Mi' },
];

const containersOf = (cpu: string, memory: string) => [{ name: 'main', resources: { requests: { cpu, memory } } }];

function podsOf(cluster: string, { kind, namespace, name, requests, places, spec }: App): Resource[] {
  const isDeployment = kind === 'Deployment';
  const owner = isDeployment ? { kind: 'ReplicaSet', name: `${ name }-${ HASH }` } : { kind, name };
  const labels = { app: name, ...isDeployment && { 'pod-template-hash': HASH } };

  return places.map((place, index) => {
    const suffix = kind === 'StatefulSet' ? index : (2e7 + index * 1_234_567).toString(36);
    const claims = kind === 'StatefulSet' && {
      volumes: [{ name: 'data', persistentVolumeClaim: { claimName: `data-${ name }-${ index }` } }],
    };

    return {
      metadata: { name: `${ owner.name }-${ suffix }`, namespace, labels, ownerReferences: [{ ...owner, controller: true }] },
      spec:     { nodeName: nodeName(cluster, ...place), containers: containersOf(...requests), ...spec, ...claims },
      status:   { phase: 'Running' },
    };
  });
}

function daemonsOn(nodes: Resource[]): { daemonSets: Resource[]; pods: Resource[] } {
  const specOf = ({ cpu, memory }: (typeof DAEMONS)[number]) => ({
    containers:  containersOf(cpu, memory),
    tolerations: [{ operator: 'Exists' }],
  });

  return {
    daemonSets: DAEMONS.map((daemon) => ({
      metadata: { name: daemon.name, namespace: daemon.namespace },
      spec:     { template: { spec: specOf(daemon) } },
    })),
    pods: DAEMONS.flatMap((daemon) => nodes.map(({ metadata }, index) => ({
      metadata: {
        name:            `${ daemon.name }-${ (3e7 + index * 765_431).toString(36) }`,
        namespace:       daemon.namespace,
        ownerReferences: [{ kind: 'DaemonSet', name: daemon.name, controller: true }],
      },
      spec:   { ...specOf(daemon), nodeName: metadata.name },
      status: { phase: 'Running' },
    }))),
  };
}

function storage(nodes: Resource[]) {
  const stateful = APPS.filter(({ kind }) => kind === 'StatefulSet');
  const disks = stateful.flatMap(({ name, namespace }) =>
    ZONES.map((zone, index) => ({ name: `data-${ name }-${ index }`, namespace, zone })));
  const inZone = (zone: string) => ({
    required: { nodeSelectorTerms: [{ matchExpressions: [{ key: ZONE, operator: 'In', values: [zone] }] }] },
  });
  const driver = 'disk.csi.example.com';

  return {
    storageClasses:         [{ metadata: { name: 'ssd' }, provisioner: driver, volumeBindingMode: 'WaitForFirstConsumer' }],
    persistentVolumeClaims: disks.map(({ name, namespace }) => ({
      metadata: { name, namespace },
      spec:     { volumeName: name, storageClassName: 'ssd' },
    })),
    persistentVolumes: disks.map(({ name, zone }) => ({ metadata: { name }, spec: { csi: { driver }, nodeAffinity: inZone(zone) } })),
    csiNodes:          nodes.map(({ metadata: { name } }) => ({
      metadata: { name },
      spec:     { drivers: [{ name: driver, allocatable: { count: 25 } }] },
    })),
  };
}

function budgetOf({ name, namespace, places: { length }, disruptions }: App): Resource[] {
  return disruptions === undefined ? [] : [{
    metadata: { name, namespace },
    spec:     { minAvailable: length - disruptions, selector: { matchLabels: { app: name } } },
    status:   { disruptionsAllowed: disruptions, expectedPods: length, currentHealthy: length },
  }];
}

function statefulSetOf({ kind, name, namespace, places }: App): Resource[] {
  return kind === 'StatefulSet' ? [{ metadata: { name, namespace }, spec: { replicas: places.length } }] : [];
}

function hpaOf({ kind, name, namespace, maxReplicas }: App): Resource[] {
  return maxReplicas
    ? [{ metadata: { name, namespace }, spec: { maxReplicas, scaleTargetRef: { apiVersion: 'apps/v1', kind, name } } }]
    : [];
}

export function workloadsOn(cluster: string, nodes: Resource[]) {
  const { daemonSets, pods } = daemonsOn(nodes);

  return {
    ...storage(nodes),
    daemonSets,
    pods:                     [...pods, ...APPS.flatMap((app) => podsOf(cluster, app))],
    podDisruptionBudgets:     APPS.flatMap(budgetOf),
    statefulSets:             APPS.flatMap(statefulSetOf),
    horizontalPodAutoscalers: APPS.flatMap(hpaOf),
  };
}
