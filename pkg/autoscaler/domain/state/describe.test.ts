import { recording } from '../../../../sandbox/snapshot';
import { ENABLED, PAUSED } from '../../../../sandbox/world/names';
import { describeOf, factsOf, installation, scenario, situation } from '../../../../tests/support/builders';
import { toInstallation } from '../model/installation';

it.each([
  ['01-initializing', 'starting', null],
  ['02-fresh-and-idle', 'steady', 'steady'],
  ['03-scaling-up', 'scaling-up', 'scaling-up'],
  ['04-at-max-with-pending-pods', 'at-max', 'at-max'],
  ['05-backoff-after-timeout', 'backoff', 'at-max'],
  ['06-scale-down-candidates', 'backoff', 'scaling-down'],
  ['07-scaled-down', 'backoff', 'steady'],
  ['08-stopped', 'not-running', null],
  ['scale-down-verdicts', 'scaling-down', 'scaling-down'],
])('%s is %s, and its workers are %s', (file, state, workers) => {
  const autoscaling = describeOf(recording(file, 'shop'));

  expect([autoscaling.state, autoscaling.pools.find(({ name }) => name === 'workers').activity]).toEqual([state, workers]);
});

describe('precedence', () => {
  const { status } = factsOf(situation());
  const failed = (kind, forMs = 0) => ({
    status: { ...status, problem: { kind }, failingSince: status.readAt + 3e5, failedAt: status.readAt + 3e5 + forMs },
  });
  const paused = (file) => situation(({ cluster }) => (cluster.metadata.annotations = { [PAUSED]: 'false' }), file);

  it.each([
    ['checking', undefined, situation(), { status: {} }],
    ['paused', 'pausing', paused(), {}],
    ['paused', undefined, paused('08-stopped'), {}],
    ['paused', undefined, paused(), failed('forbidden')],
    ['no-access', undefined, situation(), failed('unauthorized')],
    ['steady', undefined, situation(), failed('server')],
    ['unreachable', undefined, situation(), failed('server', 2e5)],
    ['not-running', 'prime-only', paused('08-stopped'), { management: 'prime-only' }],
    ['not-running', 'no-chart-repository', recording('08-stopped', 'shop'), { management: 'no-chart-repository' }],
    ['not-running', 'install-failed', scenario('install-failed'), {}],
    ['not-running', 'pod-failing', scenario('own-crashing'), {}],
    ['not-running', 'not-installed', scenario('own-crashing'), { installations: [] }],
    ['stale', 'pod-failing', scenario('stale'), { installations: [installation({ pod: { failure: 'CrashLoopBackOff' } })] }],
    ['starting', 'slow-start', situation(({ configMap, ago }) => (configMap.metadata.creationTimestamp = ago(9)), '01-initializing'), {}],
    ['off', undefined, scenario('manual'), {}],
    ['unreachable', 'logged-out', situation(), failed('logged-out')],
    ['starting', 'resuming', situation(), { status: { value: null, readAt: 170_000 }, resumedAt: 1 }],
    ['not-running', undefined, situation(), { status: { value: null, readAt: 190_000 }, resumedAt: 1 }],
  ])('gives %s with cause %s (case %#)', (state, cause, snapshot, facts) => {
    const autoscaling = describeOf(snapshot, facts);

    expect([autoscaling.state, autoscaling.cause?.code]).toEqual([state, cause]);
  });
});

it('takes a pool with min = max as fixed, not at its maximum', () => {
  expect(
    describeOf(situation(({ configMap }) => (configMap.data.status = configMap.data.status.replace('maxSize: 3', 'maxSize: 1')))).state,
  ).toBe('steady');
});

it('claims no activity from a stale report', () => {
  expect(describeOf(scenario('stale')).pools.map(({ activity }) => activity)).toEqual([null, null, null]);
});

it('names its pools for a user who may not read MachineDeployments, and lists none twice', () => {
  const longName = (snapshot) => (snapshot.pool('workers').name = 'w'.repeat(60));
  const names = (snapshot) =>
    describeOf(snapshot, { machineGroups: null }).pools.map(({ name, readOnly }) => [name, readOnly?.code].join(' ').trim());

  expect(names(situation())).toEqual(['batch', 'control', 'workers']);
  expect(names(situation(longName))).toEqual(['batch', 'control', 'shop-workers not-visible']);
});

it('shows the count that was just saved while the report trails it', () => {
  const saved = situation(
    ({ pool }) => Object.assign(pool('workers'), { quantity: 2, autoscalingMaxSize: 2 }),
    '04-at-max-with-pending-pods',
  );

  expect(describeOf(saved).pools.at(-1)).toMatchObject({ wanted: 2, max: 2, ready: 4 });
});

it.each([
  ['v1.35.1', '2.14.1', '1.34.0'],
  ['v1.35.1', '2.14.2', '1.35.0'],
  ['v1.33.4', '2.13.2', '1.33.0'],
  ['v1.36.0', '2.15.0', '1.34.0'],
])('assumes for Kubernetes %s on Rancher %s the autoscaler %s', (kubernetesVersion, rancherVersion, version) => {
  expect(describeOf(situation(), { rancherVersion }, { kubernetesVersion }).version).toBe(version);
});

it('pauses a native cluster that Rancher scales by its annotation, and never at the Deployment', () => {
  const snapshot = scenario('native-managed');
  const pauseWith = (annotations) => describeOf(snapshot, {
    nativeCluster: annotations && { metadata: { name: 'shop', annotations: { [ENABLED]: 'true', ...annotations } }, writable: true },
  }).pause;

  expect(pauseWith({}).control.target.kind).toBe('NativeCluster');
  expect(['true', 'false'].map((value) => pauseWith({ [PAUSED]: value }).paused)).toEqual([true, false]);
  expect(pauseWith(null)).toMatchObject({ control: null, unavailable: 'no-permission' });
});

it.each([
  ['steady', 'rancher-managed', true, 'Cluster'],
  ['own-rancher', 'self-installed', true, 'Deployment'],
  ['own-unknown', 'self-installed', true, undefined],
  ['native', 'cluster-api', true, 'Deployment'],
  ['eks', 'reported', false, 'Deployment'],
  ['aks', 'reported', false, undefined],
])('%s is %s (editable: %s, paused through: %s)', (name, ...expected) => {
  const { kind, editable, pause } = describeOf(scenario(name));

  expect([kind, editable, pause.control?.target.kind]).toEqual(expected);
});

it('does not take a ConfigMap that was left behind for an autoscaler of the user’s own', () => {
  expect(describeOf({ ...scenario('manual'), configMap: scenario('stale').configMap }, { installations: [] }).kind).toBe('rancher-managed');
});

it('does not take a Deployment left at 0 for the autoscaler that reports', () => {
  expect(describeOf(scenario('aks'), { installations: [installation({ replicas: 0 })] })).toMatchObject({
    state: 'steady',
    pause: { control: null, unavailable: 'cloud' },
  });
});

it.each([
  ['', ''],
  ['karpenter', 'karpenter'],
  ['false', null],
])('takes replicas-managed-by %j for the manager %j', (value, manager) => {
  const snapshot = scenario('native');

  snapshot.machinePools[0].metadata.annotations['cluster.x-k8s.io/replicas-managed-by'] = value;
  expect(describeOf(snapshot).pools.find(({ name }) => name === 'shop-spot').countManager).toBe(manager);
});

describe('recognising a Deployment', () => {
  const of = (container) =>
    toInstallation({ metadata: { name: 'x' }, spec: { template: { spec: { containers: [{ image: 'proxy' }, container] } } } });

  it('reads the version and the known flags, however they are written', () => {
    const args = [
      './cluster-autoscaler --cloud-provider rancher --token=secret --namespace=$(NS) --scale-down-enabled --expander="priority"',
    ];

    expect(of({ image: 'example.com:5000/a/cluster-autoscaler:1.33.0-3.3@sha256:1.2', command: ['sh', '-c'], args })).toEqual(
      expect.objectContaining({
        version: '1.33.0',
        flags:   { 'cloud-provider': 'rancher', 'scale-down-enabled': 'true', expander: 'priority' },
      }),
    );
  });

  it('passes over RKE2’s DNS autoscaler, whose image has our name', () => {
    expect(
      of({
        image:   'rancher/hardened-cluster-autoscaler:v1.10.2',
        command: ['/cluster-proportional-autoscaler', '--target=Deployment/coredns'],
      }),
    ).toBeNull();
  });
});
