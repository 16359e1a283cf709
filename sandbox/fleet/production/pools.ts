// The machines of a made-up web shop in three zones.
import type { Resource, Strings } from '../../types';
import { MAX_SIZE, MIN_SIZE, POOL_LABEL, WORKSPACE } from '../../world/names';

export const ZONE = 'topology.kubernetes.io/zone';
export const ZONES = ['eu-1a', 'eu-1b', 'eu-1c'];

export interface PoolPlan {
  name: string;
  size: number;
  bounds?: [min: number, max: number];
  cores: number;
  gibibytes: number;
  /** Its nodes take these in turn. */
  zones: string[];
  /** Its nodes have this as the label `role`, and as a taint unless it is `web`. */
  role: string;
  annotations?: Strings;
}

const capacity = (declared: Strings): Strings =>
  Object.fromEntries(Object.entries(declared).map(([key, value]) => [`capacity.cluster-autoscaler.kubernetes.io/${ key }`, value]));

const GPU_NODE = capacity({
  cpu:         '16',
  memory:      '64Gi',
  'gpu-count': '1',
  'gpu-type':  'nvidia.com/gpu',
  labels:      `role=gpu,${ ZONE }=${ ZONES[0] }`,
  taints:      'role=gpu:NoSchedule',
});

export const POOLS: PoolPlan[] = [
  { name: 'control', size: 3, cores: 4, gibibytes: 16, zones: ZONES, role: 'control' },
  ...ZONES.map((zone): PoolPlan => ({
    name:      `web-${ zone.at(-1) }`,
    size:      4,
    bounds:    [2, 7],
    cores:     8,
    gibibytes: 32,
    zones:     [zone],
    role:      'web',
  })),
  { name: 'data', size: 3, bounds: [3, 6], cores: 8, gibibytes: 64, zones: ZONES, role: 'data' },
  { name: 'batch', size: 4, bounds: [4, 10], cores: 16, gibibytes: 32, zones: [ZONES[1]], role: 'batch' },
  { name: 'gpu', size: 0, bounds: [0, 2], cores: 16, gibibytes: 64, zones: [ZONES[0]], role: 'gpu', annotations: GPU_NODE },
];

const SUFFIXES = ['4xk2p', '9fz7d', 'h6wqn', 'tb8mc'];

export const nodeName = (cluster: string, pool: string, index: number): string => `${ cluster }-${ pool }-7c5d9-${ SUFFIXES[index] }`;

const labelsOf = (cluster: string, pool: string): Strings => ({
  'cluster.x-k8s.io/deployment-name': `${ cluster }-${ pool }`,
  [POOL_LABEL]:                       pool,
  ...pool === 'control' && { 'rke.cattle.io/etcd-role': 'true', 'rke.cattle.io/control-plane-role': 'true' },
});

export function machineDeploymentOf(cluster: string, { name, size, bounds, annotations }: PoolPlan): Resource {
  return {
    metadata: {
      name:        `${ cluster }-${ name }`,
      namespace:   WORKSPACE,
      labels:      labelsOf(cluster, name),
      annotations: { ...annotations, ...bounds && { [MIN_SIZE]: String(bounds[0]), [MAX_SIZE]: String(bounds[1]) } },
    },
    spec: {
      clusterName: cluster,
      replicas:    size,
      template:    { metadata: { labels: labelsOf(cluster, name) }, spec: { infrastructureRef: { kind: 'ExampleMachineTemplate', name } } },
    },
  };
}

/** `ago` gives a time so many minutes back. */
export function machinesOf(cluster: string, pool: PoolPlan, ago: (minutes: number) => string): { machine: Resource; node: Resource }[] {
  const { size, cores, gibibytes, zones, role } = pool;

  return Array.from({ length: size }, (_, index) => {
    const name = nodeName(cluster, pool.name, index);
    const age = 60 * 24 * (20 - 6 * index);
    const labels = { 'kubernetes.io/hostname': name, 'kubernetes.io/os': 'linux', [ZONE]: zones[index % zones.length], role };

    return {
      machine: {
        metadata: { name, namespace: WORKSPACE, labels: labelsOf(cluster, pool.name), creationTimestamp: ago(age) },
        status:   { phase: 'Running', nodeRef: { name } },
      },
      node: {
        metadata: { name, labels, creationTimestamp: ago(age - 3 - index / 4) },
        spec:     { taints: role === 'web' ? [] : [{ key: 'role', value: role, effect: 'NoSchedule' }] },
        status:   {
          capacity:    { cpu: String(cores), memory: `${ gibibytes }Gi`, pods: '110' },
          allocatable: { cpu: `${ cores * 1000 - 200 }m`, memory: `${ gibibytes - 2 }Gi`, pods: '110' },
          conditions:  [{ type: 'Ready', status: 'True' }],
        },
      },
    };
  });
}
