// Small clusters, written out in a few lines.
import { dump } from 'js-yaml';
import { sum } from '../../pkg/autoscaler/domain/collections';
import { HOSTNAME } from '../../pkg/autoscaler/domain/kube/selector';
import { statusEvent } from '../../sandbox/fleet/tools';
import { MAX_SIZE, MIN_SIZE } from '../../sandbox/world/names';

export const NOW = '2026-06-01T12:00:00Z';
export const minutesAgo = (minutes) => new Date(Date.parse(NOW) - minutes * 60_000).toISOString();

const REFUSED = { type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message: '0/1 nodes are available: 1 Insufficient cpu.' };

/** Its app and its ReplicaSet are its name up to the last dash. Without a node, it is unschedulable. */
export function pod(
  name,
  { on = undefined, cpu = '100m', requests = {}, namespace = 'default', labels = {}, kind = 'ReplicaSet', ...spec } = {},
) {
  const app = name.replace(/-\w+$/, '');

  return {
    metadata: { name, namespace, labels: { app, ...labels }, ownerReferences: [{ kind, name: app, controller: true }] },
    spec:     { nodeName: on, containers: [{ name: 'main', resources: { requests: { cpu, ...requests } } }], ...spec },
    status:   on ? { phase: 'Running' } : { phase: 'Pending', conditions: [REFUSED] },
  };
}

export const replicas = (count, app, options = {}) => Array.from({ length: count }, (_, index) => pod(`${ app }-${ index }`, options));

export function node(name, { labels = {}, taints = [], ...allocatable } = {}) {
  return {
    metadata: { name, labels: { [HOSTNAME]: name, ...labels } },
    spec:     { taints },
    status:   { allocatable: { cpu: '4', memory: '8Gi', pods: '110', ...allocatable }, conditions: [{ type: 'Ready', status: 'True' }] },
  };
}

export const podTerm = (app, topologyKey = HOSTNAME, more = {}) => ({ labelSelector: { matchLabels: { app } }, topologyKey, ...more });

export const apartFrom = (...terms) => ({ affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: terms } } });

export const beside = (...terms) => ({ affinity: { podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: terms } } });

export const spreadBy = (app, topologyKey, more = {}) =>
  ({ topologySpreadConstraints: [{ ...podTerm(app, topologyKey), maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule', ...more }] });

export const mounting = (claimName) => ({ volumes: [{ name: 'data', persistentVolumeClaim: { claimName } }] });

/** A claim with a volume of the same name, which only nodes with this label reach. */
export function boundClaim(name, key, value) {
  const required = { nodeSelectorTerms: [{ matchExpressions: [{ key, operator: 'In', values: [value] }] }] };

  return {
    persistentVolumeClaims: [{ metadata: { name, namespace: 'default' }, spec: { volumeName: name } }],
    persistentVolumes:      [{ metadata: { name }, spec: { nodeAffinity: { required }, csi: { driver: 'disk' } } }],
  };
}

export const budget = (name, matchLabels, disruptionsAllowed = 1) =>
  ({ metadata: { name, namespace: 'default' }, spec: { selector: { matchLabels } }, status: { disruptionsAllowed } });

export const eventOn = (kind, name, reason, message, more = {}) => ({
  ...statusEvent(reason, message, minutesAgo(1)),
  involvedObject: { kind, name, namespace: kind === 'Pod' ? 'default' : undefined },
  ...more,
});

export const declaring = (capacity) =>
  Object.fromEntries(Object.entries(capacity).map(([key, value]) => [`capacity.cluster-autoscaler.kubernetes.io/${ key }`, value]));

function reportOf(pools) {
  const sections = (ready) => ({
    health:    { status: 'Healthy', nodeCounts: { registered: { total: ready, ready } } },
    scaleUp:   { status: 'NoActivity' },
    scaleDown: { status: 'NoCandidates' },
  });
  const nodeGroups = pools.map(({ name, min, max, size, wanted }) => {
    const group = { name: `MachineDeployment/default/${ name }`, ...sections(size) };

    return { ...group, health: { ...group.health, minSize: min, maxSize: max, cloudProviderTarget: wanted } };
  });
  const time = '2026-06-01 12:00:00 +0000 UTC';

  return dump({ autoscalerStatus: 'Running', clusterWide: sections(sum(pools.map(({ size }) => size))), nodeGroups, time });
}

/** A Cluster API cluster with an autoscaler. The nodes of pool `a` are `a-0`, `a-1` and so on. */
export function madeUp(poolsByName, { version = '1.35.0', flags = {}, ...lists } = {}) {
  const pools = Object.entries(poolsByName).map(([name, { size = 1, min = 0, max = size, wanted = size, annotations = {}, ...shape }]) =>
    ({ name, size, min, max, wanted, annotations, shape }));
  const members = pools.flatMap((pool) => Array.from({ length: pool.size }, (_, index) => ({ pool, name: `${ pool.name }-${ index }` })));

  return {
    recordedAt:  NOW,
    configMap:   { metadata: { name: 'cluster-autoscaler-status', namespace: 'kube-system' }, data: { status: reportOf(pools) } },
    autoscalers: [{ namespace: 'kube-system', name: 'autoscaler', version, flags: { 'cloud-provider': 'clusterapi', ...flags } }],
    nodes:       members.map(({ pool, name }) => node(name, pool.shape)),
    machines:    members.map(({ pool, name }) => ({
      metadata: { name, labels: { 'cluster.x-k8s.io/deployment-name': pool.name } },
      status:   { nodeRef: { name } },
    })),
    machineDeployments: pools.map(({ name, min, max, wanted, annotations }) => ({
      metadata: { name, namespace: 'default', annotations: { [MIN_SIZE]: String(min), [MAX_SIZE]: String(max), ...annotations } },
      spec:     { clusterName: 'shop', replicas: wanted },
    })),
    events:               [],
    pods:                 [],
    podDisruptionBudgets: [],
    daemonSets:           [],
    csiNodes:             [],
    ...lists,
  };
}
