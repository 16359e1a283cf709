import { statusEvent } from '../../../../../sandbox/fleet/tools';
import { MAX_SIZE, MIN_SIZE, PAUSED, RANCHER_MAX_SIZE, RANCHER_MIN_SIZE } from '../../../../../sandbox/world/names';
import { editReport } from '../../../../../sandbox/world/report';
import { codes, diagnosisOf, factsOf, installation, scenario, situation } from '../../../../../tests/support/builders';
import { inEnglish } from '../../../../../tests/support/english';
import { eventOn, madeUp, pod } from '../../../../../tests/support/madeUp';
import { ZONE } from '../../kube/selector';
import { REMOVAL_TAINT } from '../../kube/taints';
import { explainSnapshot } from '../explainSnapshot';
import { FINDINGS } from './finding';

const CAPACITY = { 'capacity.cluster-autoscaler.kubernetes.io/cpu': '4', 'capacity.cluster-autoscaler.kubernetes.io/memory': '8Gi' };
const RANCHER_BOUNDS = { [RANCHER_MIN_SIZE]: '1', [RANCHER_MAX_SIZE]: '4' };

const from = (name, edit) => {
  const snapshot = scenario(name);

  edit(snapshot);

  return snapshot;
};
const workers = (fields, name = 'steady') => from(name, (snapshot) => Object.assign(poolOf(snapshot), fields));
const poolOf = (snapshot) => (snapshot.pool ? snapshot : Object.assign(snapshot, situation())).pool('workers');
const dropped = (snapshot, autoscalers) => {
  editReport(snapshot.configMap, ({ nodeGroups }) => nodeGroups.pop());

  return Object.assign(snapshot, autoscalers && { autoscalers });
};
const machineAged = (minutes) =>
  situation(({ machines, ago }) =>
    machines.push({ metadata: { ...machines[0].metadata, name: 'new', creationTimestamp: ago(minutes) }, status: {} }),
  );
const pausedFor = (name) => from(
  name,
  ({ cluster }) => (cluster.metadata.annotations = {
    [PAUSED]:              'true',
    'autoscaler-ui/pause': '{"v":1,"by":"admin","at":"2026-01-01T00:00:00Z","rollouts":["shop-workers"]}',
  }),
);
const unhealthyWith = (registered) => situation(({ configMap }) => editReport(configMap, ({ nodeGroups }) => {
  Object.assign(nodeGroups.at(-1).health, { status: 'Unhealthy', nodeCounts: { registered } });
}));
const removalFailed = (count) => situation(({ events, nodes, ago }) => {
  events.push(eventOn('Node', nodes[0].metadata.name, 'ScaleDownFailed', 'failed to delete node', { count, lastTimestamp: ago(1) }));
});
const limitedTo = (nodes) => ({ ...scenario('at-max'), autoscalers: [{ flags: { 'max-nodes-total': nodes } }] });
const wantingDisk = (declared) => situation((snapshot) => {
  snapshot.pods.push(pod('build-0', { requests: { 'ephemeral-storage': '10Gi' } }));
  snapshot.nodes = snapshot.nodes.filter(({ metadata }) => !metadata.name.includes('workers'));
  Object.assign(snapshot.pool('workers'), { quantity: 0, machineDeploymentAnnotations: { ...CAPACITY, ...declared } });
  editReport(snapshot.configMap, ({ nodeGroups }) => (nodeGroups.at(-1).health.nodeCounts.registered = { total: 0, ready: 0 }));
});
const repeated = (count) => situation(({ events, ago }) => events.push({
  ...statusEvent(
    'ScaledUpGroup',
    'Scale-up: group MachineDeployment/fleet-default/shop-workers size set to 2 instead of 1 (max: 4)',
    ago(50),
  ),
  count,
  lastTimestamp: ago(5),
}));
const withAutoscalers = (name, ...autoscalers) => Object.assign(scenario(name), { autoscalers });
const note = { by: 'admin', at: '2026-01-01T00:00:00Z' };

/** For each finding: a cluster that has it, and the nearest one that must not. */
const endingIn = (hours, more) => JSON.stringify({ v: 1, ...note, until: situation().ago(-60 * hours), reason: 'Sale', ...more });
const raisedFor = (hours) =>
  workers({ machineDeploymentAnnotations: { 'autoscaler-ui/temporary': endingIn(hours, { max: { from: 2, to: 4 } }) } });
const heldFor = (hours) =>
  workers({
    autoscalingMaxSize:           1,
    machineDeploymentAnnotations: { 'autoscaler-ui/hold': endingIn(hours, { min: 1, max: 4, heldAt: 1 }) },
  });
const stoppedFor = (hours) =>
  situation(({ cluster }) => (cluster.metadata.annotations = { [PAUSED]: 'true', 'autoscaler-ui/pause': endingIn(hours) }));
const withHpaMaximum = (maxReplicas) => from('production', (snapshot) => {
  snapshot.horizontalPodAutoscalers.forEach(({ spec }) => Object.assign(spec, { maxReplicas }));
});

const failingWith = (message, severity = 'Info') => situation(({ machines, ago }) => machines.push({
  metadata: { ...machines.at(-1).metadata, name: 'new', creationTimestamp: ago(2) },
  status:   { conditions: [{ type: 'InfrastructureReady', status: 'False', message, severity }] },
}));

const deletedAgo = (minutes) => from('deletion-hangs', ({ machines, ago }) => {
  machines.find(({ metadata }) => metadata.deletionTimestamp).metadata.deletionTimestamp = ago(minutes);
});

const drainingFor = (minutes) => situation(({ nodes, ago }) => {
  nodes.at(-1).spec.taints = [{ key: REMOVAL_TAINT, value: String(Date.parse(ago(minutes)) / 1000), effect: 'NoSchedule' }];
});

const refusedEmpty = (cause, annotations) => madeUp({ a: { size: 0, max: 3, annotations } }, {
  origin: { native: true },
  pods:   [pod('job-0')],
  events: [eventOn('Pod', 'job-0', 'NotTriggerScaleUp', `pod didn't trigger scale-up: 1 ${ cause }`)],
});

const withPriorities = (priorities) =>
  madeUp({ a: {} }, { flags: { expander: 'priority' }, priorityExpander: { metadata: { name: 'priorities' }, data: { priorities } } });

const balancedWith = (label) => madeUp(
  { a: { labels: { [ZONE]: 'a', disk: 'ssd' } }, b: { labels: { [ZONE]: 'b', disk: label } } },
  { origin: { native: true }, flags: { 'balance-similar-node-groups': 'true' } },
);

const CASES = {
  'machines-failing':   [failingWith('failed creating server: quota exceeded'), failingWith('creating server')],
  'deletion-hangs':     [deletedAgo(2), deletedAgo(0.5)],
  'slow-drain':         [drainingFor(55), drainingFor(2)],
  'refuses-empty':      [refusedEmpty('Insufficient nvidia.com/gpu'), refusedEmpty('max node group size reached')],
  'remembered-node':    [refusedEmpty('node(s) had untolerated taint(s)', CAPACITY), refusedEmpty('node(s) had untolerated taint(s)')],
  'priorities-ignored': [withPriorities('"10": [a]'), withPriorities('10: [a]')],
  unbalanced:           [balancedWith('hdd'), balancedWith('ssd')],
  'bounds-due':         [raisedFor(-1), raisedFor(1)],
  'hold-due':           [heldFor(-1), heldFor(1)],
  'pause-due':          [stoppedFor(-1), stoppedFor(1)],
  'hpas-outgrow':       [withHpaMaximum(60), withHpaMaximum(20)],
  'cluster-unhealthy':  [scenario('unhealthy'), scenario('backoff')],
  'pool-unhealthy':     [scenario('unhealthy'), scenario('scaling-up')],
  'at-max':             [
    scenario('at-max'),
    situation(({ pool }) => (pool('workers').autoscalingMaxSize = 5), '04-at-max-with-pending-pods'),
  ],
  backoff:         [scenario('backoff'), scenario('at-max')],
  'missing-nodes': [machineAged(16), machineAged(14)],
  'bad-bounds':    [
    workers({ machineDeploymentAnnotations: { [MIN_SIZE]: '1' } }, 'own-clusterapi'),
    workers({ machineDeploymentAnnotations: { [RANCHER_MIN_SIZE]: '1' } }, 'own-rancher'),
  ],
  'no-quantity': [workers({ quantity: undefined }), situation(({ pool }) => delete pool('control').quantity)],
  'below-min':   [workers({ autoscalingMinSize: 2 }), workers({ autoscalingMinSize: 2, quantity: 2 })],
  'above-max':   [workers({ quantity: 5 }), workers({ quantity: 4 })],
  'cannot-grow': [
    workers({ quantity: 0, autoscalingMinSize: 0 }),
    workers({ quantity: 0, autoscalingMinSize: 0, machineDeploymentAnnotations: CAPACITY }),
  ],
  'cannot-return': [workers({ autoscalingMinSize: 0 }), workers({ autoscalingMinSize: 0, machineDeploymentAnnotations: CAPACITY })],
  'max-zero':      [dropped(workers({ autoscalingMinSize: 0, autoscalingMaxSize: 0 })), dropped(situation())],
  'fixed-skipped': [dropped(workers({ autoscalingMaxSize: 1 }), [{ version: '1.29.5' }]), dropped(workers({ autoscalingMaxSize: 1 }))],
  unreported:      [
    dropped(situation()),
    dropped(situation(({ cluster, ago }) => (cluster.metadata.managedFields = [{ time: ago(0.2) }]))),
  ],
  'no-groups':       [dropped(dropped(scenario('eks'))), dropped(scenario('eks'))],
  drift:             [scenario('drift'), from('drift', ({ cluster, ago }) => (cluster.metadata.managedFields = [{ time: ago(0.2) }]))],
  rollout:           [scenario('rollout'), pausedFor('rollout')],
  'rollout-guarded': [withAutoscalers('rollout', { version: '1.35.0' }), withAutoscalers('rollout', { version: '1.34.5' })],
  'rollout-ended':   [pausedFor('flapping'), pausedFor('rollout')],
  flapping:          [repeated(4), repeated(2)],
  'pause-undone':    [withAutoscalers('eks', { note }), withAutoscalers('eks', { note, replicas: 0 })],
  'two-autoscalers': [withAutoscalers('steady', {}, { name: 'second' }), withAutoscalers('steady', {}, { name: 'second', replicas: 0 })],
  'two-bounds':      [workers({ machineDeploymentAnnotations: RANCHER_BOUNDS }), workers({ machineDeploymentAnnotations: CAPACITY })],
  'stale-copy':      [scenario('stale-copies'), workers({ machineDeploymentAnnotations: { [MIN_SIZE]: '1', [MAX_SIZE]: '4' } })],
  'unread-bounds':   [
    workers({ machineDeploymentAnnotations: { [MIN_SIZE]: '1', [MAX_SIZE]: '4' } }, 'own-rancher'),
    scenario('own-rancher'),
  ],
  'unmatched-nodes':  [unhealthyWith({ total: 0, ready: 0 }), unhealthyWith({ total: 1, ready: 0, unready: { total: 1 } })],
  'removal-fails':    [removalFailed(5), removalFailed(1)],
  'cluster-limit':    [limitedTo('6'), limitedTo('60')],
  undeclared:         [wantingDisk({}), wantingDisk({ 'capacity.cluster-autoscaler.kubernetes.io/ephemeral-disk': '80Gi' })],
  'beside-karpenter': [{ ...scenario('eks'), hasKarpenter: true }, scenario('karpenter')],
  'never-fits':       [scenario('at-max'), scenario('scaling-up')],
  'erases-fields':    [workers({ hostnameLengthLimit: 15 }, 'own-rancher'), workers({ hostnameLengthLimit: 15 }, 'own-clusterapi')],
};

const FOUND_BY_RULES = FINDINGS.filter((code) => code !== 'failed');

it.each(FOUND_BY_RULES)('%s is found, and stays silent on a near miss', (code) => {
  const [present, absent] = CASES[code].map((snapshot) => codes(diagnosisOf(snapshot).findings));

  expect(present).toContain(code);
  expect(absent).not.toContain(code);
});

it.each(FOUND_BY_RULES)('%s has every value that its words need', (code) => {
  const { values, evidence = [] } = diagnosisOf(CASES[code][0]).findings.find((finding) => finding.code === code);
  const texts = [
    inEnglish(`finding.${ code }.title`, values),
    inEnglish(`finding.${ code }.detail`, values),
    ...evidence.map((item) => inEnglish(`evidence.${ item.code }`, item.values)),
  ];

  expect(texts.join()).not.toMatch(/[{}]|undefined|NaN/);
});

it.each([
  'steady',
  'starting',
  'scaling-down',
  'paused',
  'own-rancher',
  'own-clusterapi',
  'native',
  'native-topology',
  'eks',
  'aks',
  'gke',
])('the healthy cluster %s has no findings', (name) => expect(diagnosisOf(scenario(name)).findings).toEqual([]));

it.each(['backoff', 'unhealthy', 'at-max', 'rollout'])('says nothing of the present from an old report of %s', (name) => {
  const snapshot = scenario(name);
  const { status } = factsOf(snapshot);
  const { findings } = diagnosisOf({ ...snapshot, machines: undefined }, { status: { ...status, readAt: status.readAt + 3_600_000 } });

  expect(findings).toEqual([]);
});

it('takes a Machine for failing by its condition’s severity, whatever its words', () => {
  expect(diagnosisOf(failingWith('no image with that name', 'Error')).findings).toMatchObject([{ code: 'machines-failing' }]);
});

it('finds a fault in a pool that cannot be paired with its group', () => {
  const snapshot = dropped(workers({ quantity: 0, autoscalingMinSize: 0 }));

  expect(diagnosisOf(snapshot, { machineGroups: null }).findings).toMatchObject([{ code: 'cannot-grow', values: { pool: 'workers' } }]);
});

it('finds nothing in copies of the bounds that agree, or in a minimum of 0 whose template may state the capacity', () => {
  const copied = workers({ machineDeploymentAnnotations: { [MIN_SIZE]: '1', [MAX_SIZE]: '4' } });
  const templated = workers({ autoscalingMinSize: 0, machineConfigRef: { apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta2' } });

  expect([copied, templated].flatMap((snapshot) => diagnosisOf(snapshot).findings)).toEqual([]);
});

it('says that the rancher provider’s erasing of userdata replaces machines', () => {
  expect(diagnosisOf(workers({ userdata: {} }, 'own-rancher')).findings)
    .toMatchObject([{ values: { fields: 'userdata', replaces: 'true' } }]);
});

it('believes a report that lists an empty pool', () => {
  const snapshot = workers({ quantity: 0, autoscalingMinSize: 0 });

  editReport(snapshot.configMap, ({ nodeGroups }) => (nodeGroups.at(-1).health.cloudProviderTarget = 0));
  expect(diagnosisOf(snapshot).findings).toEqual([]);
});

it.each([RANCHER_MIN_SIZE, RANCHER_MAX_SIZE])('says that the rancher provider skips a pool with %s alone', (key) => {
  const snapshot = dropped(workers({ machineDeploymentAnnotations: { [key]: '1' } }, 'own-rancher'));

  expect(diagnosisOf(snapshot).findings).toMatchObject([{ code: 'unreported', values: { cause: 'bound' }, fix: { label: 'edit' } }]);
});

it('offers to release a held pool that pods wait for', () => {
  const hold = { autoscalingMinSize: 4, machineDeploymentAnnotations: { 'autoscaler-ui/hold': '{"v":1,"min":1,"max":10,"heldAt":4}' } };
  const snapshot = situation(({ pool }) => Object.assign(pool('workers'), hold), '04-at-max-with-pending-pods');

  expect(diagnosisOf(snapshot).findings[0])
    .toMatchObject({ values: { limit: 'held' }, fix: { label: 'release', edit: { hold: 'release' } } });
});

it('sees no drift in a MachineDeployment that was read before the count changed', () => {
  const snapshot = scenario('drift');

  expect(diagnosisOf(snapshot, { machineGroupsReadAt: Date.parse(snapshot.ago(25)) }).findings).toEqual([]);
});

it.each([
  ['v1beta2', { conditions: [{ type: 'RollingOut', status: 'True' }] }],
  ['v1beta2 counts', { replicas: 3, upToDateReplicas: 1 }],
  ['v1beta1 counts', { replicas: 3, updatedReplicas: 0 }],
])('sees a rollout in %s', (_form, status) => {
  const snapshot = situation(({ deployment }) => (deployment('workers').status = status));

  expect(diagnosisOf(snapshot, { installations: [installation()] }).findings).toMatchObject([
    { code: 'rollout', fix: { rollouts: ['shop-workers'] } },
  ]);
});

it.each([
  ['DrainingNode', '* Pods a/x, a/y: deletionTimestamp set, but still not removed from the Node', { kind: 'pod', name: 'a/x, a/y' }],
  [
    'WaitingForVolumeDetach',
    'Waiting for Node volumes to be detached\n* PersistentVolumeClaims: a/data',
    { kind: 'volume', name: 'a/data' },
  ],
  ['WaitingForPreDrainHook', 'Waiting for pre-drain hooks to succeed (hooks: backup)', { kind: 'hook', name: 'backup' }],
  ['InternalError', 'Please check controller logs', { kind: 'other', name: 'Please check controller logs' }],
])('names what a Machine waits for, at %s', (reason, message, values) => {
  const snapshot = scenario('deletion-hangs');

  Object.assign(snapshot.machines.find(({ metadata }) => metadata.deletionTimestamp).status.conditions[0], { reason, message });
  expect(diagnosisOf(snapshot).findings[0].evidence).toMatchObject([{ values }]);
});

describe('an empty pool that we cannot judge', () => {
  function blamedFor(message, requests, max) {
    const events = [eventOn('Pod', 'web-0', 'NotTriggerScaleUp', `pod didn't trigger scale-up: ${ message }`)];
    const pods = [pod('busy-0', { on: 'a-0', cpu: '3' }), pod('web-0', { requests })];
    const pools = { a: { max, 'ephemeral-storage': '50Gi' }, empty: { size: 0, max: 3 } };
    const { findings } = explainSnapshot(madeUp(pools, { pods, events }));

    return findings.find(({ code }) => code === 'refuses-empty')?.values.what;
  }

  it('is not blamed for what another pool lacks', () => {
    expect(blamedFor('1 Insufficient cpu, 1 node(s) had untolerated taint {gpu: true}', { cpu: '6' }, 3)).toBeUndefined();
  });

  it('is named beside a pool that is at its maximum', () => {
    const requests = { cpu: '3', 'ephemeral-storage': '5Gi' };

    expect(blamedFor('1 max node group size reached, 1 Insufficient ephemeral-storage', requests, 1)).toBe('ephemeral-storage');
  });
});

it.each([['^(?!.*spot).*$', true], ['.*spot.*', false]])('knows whether Go refuses the priority pattern %s', (pattern, isRefused) => {
  const { findings } = explainSnapshot(withPriorities(`10: ['${ pattern }']`));

  expect(codes(findings).includes('priorities-ignored')).toBe(isRefused);
});

it('names the label that defeats balancing, also in pools without a zone', () => {
  const pools = Object.fromEntries(['a', 'b'].map((pool) => [pool, { min: 1, max: 3, labels: { pool } }]));
  const { findings } = explainSnapshot(madeUp(pools, { flags: { 'balance-similar-node-groups': 'true' } }));

  expect(findings).toMatchObject([{ code: 'unbalanced', values: { labels: 'pool' } }]);
});
