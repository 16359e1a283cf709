// A made-up production cluster with every kind of constraint at once, as a snapshot. It is the same each time.
// 3 zones, 27 pools, 8 DaemonSets and about 30 pods of about 8 kB on each node. Every running pod obeys its own rules.
const [ZONE, HOST, CAPI] = ['topology.kubernetes.io/zone', 'kubernetes.io/hostname', 'cluster.x-k8s.io'];
const [NOW, EARLIER, ZONES] = ['2026-06-01T12:00:00Z', '2026-05-30T12:00:00Z', ['zone-a', 'zone-b', 'zone-c']];
const POOLS = 27;
const SHAPES = [[16, 64], [16, 32], [8, 32], [32, 128], [16, 128]];
const range = (length, make) => Array.from({ length }, (_, index) => make(index));
const named = (name, namespace, more) => ({ name, namespace, creationTimestamp: EARLIER, ...more });
const ENV = range(24, (index) => ({ name: `SETTING_${ index }`, value: 'x'.repeat(48) }));
const MANAGED = [{ manager: 'kubelet', fieldsV1: Object.fromEntries(range(110, (index) => [`f:field-number-${ index }`, { '.': {} }])) }];
const RUNNING = { phase: 'Running', conditions: ['Initialized', 'Ready', 'PodScheduled'].map((type) => ({ type, status: 'True' })) };
const REFUSED = { type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message: '0/9 nodes are available: 9 Insufficient cpu.' };
const TOLERATIONS = ['not-ready', 'unreachable'].map((key) =>
  ({ key: `node.kubernetes.io/${ key }`, operator: 'Exists', effect: 'NoExecute' }));
const container = (name, cpu, memory, more) =>
  ({
    name,
    image:     `registry.example/${ name }:1`,
    env:       ENV,
    resources: { requests: { cpu: `${ cpu }m`, memory: `${ memory }Mi` } },
    ...more,
  });

function reportOf(pools, total) {
  const sections = (ready, more) => ({
    health:    { status: 'Healthy', nodeCounts: { registered: { total: ready, ready } }, ...more },
    scaleUp:   { status: 'NoActivity' },
    scaleDown: { status: 'NoCandidates' },
  });
  const nodeGroups = pools.map(({ name, size, max }) =>
    ({ name: `MachineDeployment/default/${ name }`, ...sections(size, { minSize: 1, maxSize: max, cloudProviderTarget: size }) }));
  const report = { time: '2026-06-01 12:00:00 +0000 UTC', autoscalerStatus: 'Running', clusterWide: sections(total), nodeGroups };

  return Object.entries(report).map(([key, value]) => `${ key }: ${ JSON.stringify(value) }\n`).join('');
}

export function mixedCluster(nodeCount) {
  let state = 0x9E3779B1;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  // Each family has a pool in each zone. Every fourth is tainted, for CI.
  const pools = range(POOLS, (index) => {
    const family = Math.floor(index / 3);

    return {
      name:  `pool-${ family }-${ 'abc'[index % 3] }`,
      zone:  ZONES[index % 3],
      shape: SHAPES[family % 5],
      isCi:  family % 4 === 3,
      size:  0,
    };
  });
  const hosts = range(nodeCount, (index) => {
    const pool = pools[index % pools.length];
    const [cpu, memory] = [pool.shape[0] * 1000 - 200, pool.shape[1] * 1024 - 1500];

    return {
      name: `${ pool.name }-${ pool.size++ }`,
      pool,
      cpu,
      memory,
      free: { cpu: cpu * (0.3 + 0.7 * Math.sqrt(random())), memory, pods: 100 },
    };
  });
  const hostsOf = (isCi, zone) => hosts.filter(({ pool }) => pool.isCi === isCi && (!zone || pool.zone === zone));
  const [ciHosts, hostsByZone] = [hostsOf(true), ZONES.map((zone) => hostsOf(false, zone))];
  const lists = {
    pods:                     [],
    podDisruptionBudgets:     [],
    horizontalPodAutoscalers: [],
    persistentVolumes:        [],
    persistentVolumeClaims:   [],
    namespaces:               [],
  };

  /** On one of `candidates` that has room and is not in `taken`. Without one, the pod waits. */
  function addPod(metadata, spec, [cpu, memory], candidates, taken = new Set()) {
    const hasRoom = (host) => host && !taken.has(host) && host.free.cpu >= cpu && host.free.memory >= memory && host.free.pods > 0;
    const host = range(30, () => candidates[between(0, candidates.length - 1)]).find(hasRoom);

    if (host) {
      taken.add(host);
      host.free = { cpu: host.free.cpu - cpu, memory: host.free.memory - memory, pods: host.free.pods - 1 };
    }
    lists.pods.push({
      metadata: { ...metadata, managedFields: MANAGED },
      spec:     { tolerations: TOLERATIONS, priority: 0, ...spec, nodeName: host?.name },
      status:   host ? RUNNING : { phase: 'Pending', conditions: [{ ...REFUSED, lastTransitionTime: '2026-06-01T11:50:00Z' }] },
    });
  }

  const daemonSets = range(8, (index) => {
    const [name, ports] = [`agent-${ index }`, index < 2 ? [{ hostPort: 9100 + index }] : []];
    const spec = { containers: [container(name, 40, 96, { ports })], tolerations: [{ operator: 'Exists' }], priority: 2000001000 };
    const owned = { labels: { app: name }, ownerReferences: [{ kind: 'DaemonSet', name, controller: true }] };

    hosts.forEach((host) => addPod(named(`${ name }-${ host.name }`, 'kube-system', owned), spec, [40, 96], [host]));

    return { metadata: named(name, 'kube-system'), spec: { template: { metadata: { labels: owned.labels }, spec } } };
  });

  function addVolume(name, namespace, zone) {
    const nodeAffinity = { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: ZONE, operator: 'In', values: [zone] }] }] } };

    lists.persistentVolumeClaims.push({ metadata: named(name, namespace), spec: { volumeName: `pv-${ name }`, storageClassName: 'disk' } });
    lists.persistentVolumes.push({
      metadata: named(`pv-${ name }`),
      spec:     { nodeAffinity, csi: { driver: 'disk' } },
      status:   { phase: 'Bound' },
    });

    return [{ name: 'data', persistentVolumeClaim: { claimName: name } }];
  }

  // Of the workloads, 55% have one pod, 20% are CI Jobs, 19% are spread Deployments and 6% are StatefulSets.
  for (let index = 0; lists.pods.length < 30 * nodeCount; index++) {
    const type = [
      [0.55, 'single'],
      [0.75, 'job'],
      [0.94, 'web'],
      [1, 'db'],
    ].reduce((roll, [share, name]) => (roll < share ? name : roll), random());
    const [name, namespace, taken] = [`${ type }-${ index }`, `team-${ Math.floor(index / 5) }`, new Set()];
    const replicas = Math.min({ web: Math.round(3 * 20 ** random() ** 2), db: 3 }[type] ?? 1, Math.ceil(nodeCount / 3));
    const [cpu, memory, sidecar] = [between(5, type === 'job' ? 150 : 70) * 10, between(2, 48) * 32, type === 'web' ? 50 : 0];
    const labelSelector = { matchLabels: { app: name } };
    const labels = { app: name, team: namespace, ...type === 'db' || type === 'job' ? {} : { 'pod-template-hash': '5d8f7c' } };
    const [kind, owner] = { job: ['Job', name], db: ['StatefulSet', name] }[type] ?? ['ReplicaSet', `${ name }-5d8f7c`];
    const annotations = random() < 0.01 ? { 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'false' } : {};
    const spec = {
      containers: [container('main', cpu, memory)],
      ...type === 'job' &&
        { nodeSelector: { use: 'ci' }, tolerations: [...TOLERATIONS, { key: 'ci', operator: 'Exists' }], restartPolicy: 'Never' },
      ...type === 'db' && {
        priority: 1000,
        affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ labelSelector, topologyKey: HOST }] } },
      },
      ...type === 'web' && {
        priority:                  index % 4 ? 0 : 100,
        initContainers:            [container('proxy', sidecar, sidecar, { restartPolicy: 'Always' })],
        topologySpreadConstraints: [ZONE, HOST].map((topologyKey) =>
          ({ labelSelector, topologyKey, maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule' })),
      },
    };

    for (let replica = 0; replica < replicas; replica++) {
      const zone = (index + replica) % 3;
      const metadata = named(
        `${ owner }-${ replica }`,
        namespace,
        { labels, annotations, ownerReferences: [{ kind, name: owner, controller: true }] },
      );
      const volumes = type === 'db' ? addVolume(`data-${ name }-${ replica }`, namespace, ZONES[zone]) : undefined;
      // A few Jobs are still in the queue.
      const candidates = type === 'job' ? (random() < 0.05 ? [] : ciHosts) : hostsByZone[zone];

      addPod(metadata, { ...spec, volumes }, [cpu + sidecar, memory + sidecar], candidates, taken);
    }
    if (index % 5 === 0) {
      lists.namespaces.push({ metadata: named(namespace, undefined, { labels: { 'kubernetes.io/metadata.name': namespace } }) });
    }
    if (replicas > 1) {
      const status = { disruptionsAllowed: random() < 0.03 ? 0 : 1, expectedPods: replicas, currentHealthy: taken.size };

      lists.podDisruptionBudgets.push({ metadata: named(name, namespace), spec: { selector: labelSelector }, status });
    }
    if (type === 'web' && index % 2) {
      lists.horizontalPodAutoscalers.push({
        metadata: named(name, namespace),
        spec:     { scaleTargetRef: { kind: 'Deployment', name }, maxReplicas: replicas * 3 },
      });
    }
  }
  pools.forEach((pool) => (pool.max = Math.ceil(pool.size * 1.5)));
  const bounds = ({ max }) => ({
    [`${ CAPI }/cluster-api-autoscaler-node-group-min-size`]: '1',
    [`${ CAPI }/cluster-api-autoscaler-node-group-max-size`]: `${ max }`,
  });
  const template = {
    spec: { infrastructureRef: { apiVersion: 'rke-machine.cattle.io/v1', kind: 'ExampleMachineTemplate', name: 'shop' } },
  };
  const toNode = ({ name, pool, cpu, memory }) => ({
    metadata: named(name, undefined, { labels: { [HOST]: name, [ZONE]: pool.zone, use: pool.isCi ? 'ci' : 'general' } }),
    spec:     { taints: pool.isCi ? [{ key: 'ci', effect: 'NoSchedule' }] : [] },
    status:   { allocatable: { cpu: `${ cpu }m`, memory: `${ memory }Mi`, pods: '110' }, conditions: [{ type: 'Ready', status: 'True' }] },
  });

  return {
    ...lists,
    daemonSets,
    formatVersion:  2,
    recordedAt:     NOW,
    events:         [],
    origin:         { native: true },
    nodes:          hosts.map(toNode),
    configMap:      { metadata: named('cluster-autoscaler-status', 'kube-system'), data: { status: reportOf(pools, nodeCount) } },
    autoscalers:    [{ namespace: 'kube-system', name: 'autoscaler', version: '1.35.0', flags: { 'cloud-provider': 'clusterapi' } }],
    storageClasses: [{ metadata: named('disk'), provisioner: 'disk', volumeBindingMode: 'WaitForFirstConsumer' }],
    csiNodes:       hosts.map(({ name }) =>
      ({ metadata: named(name), spec: { drivers: [{ name: 'disk', allocatable: { count: 25 } }] } })),
    machines: hosts.map(({ name, pool }) =>
      ({ metadata: named(name, 'default', { labels: { [`${ CAPI }/deployment-name`]: pool.name } }), status: { nodeRef: { name } } })),
    machineDeployments: pools.map((pool) => ({
      metadata: named(pool.name, 'default', { annotations: bounds(pool) }),
      spec:     { clusterName: 'shop', replicas: pool.size, template },
    })),
  };
}
