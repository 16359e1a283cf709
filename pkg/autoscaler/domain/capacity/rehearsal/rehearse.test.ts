import { scenario } from '../../../../../tests/support/builders';
import { apartFrom, boundClaim, budget, madeUp, minutesAgo, mounting, pod, podTerm } from '../../../../../tests/support/madeUp';
import { GIBIBYTE } from '../../kube/quantity';
import { HOSTNAME } from '../../kube/selector';
import { rehearse } from './index';

const on = (app, indexes, more = {}) => indexes.map((index) => pod(`${ app }-${ index }`, { on: `a-${ index }`, ...more }));
const cluster = (pods, budgets = [], lists = {}) => madeUp({ a: { size: 3 } }, { pods, podDisruptionBudgets: budgets, ...lists });
const guarding = (app, allowed) => [budget(app, { app }, allowed)];
const names = (entries) => entries.map(({ workload }) => workload.name);
const outcomes = (snapshot, plan = {}) => rehearse(snapshot, { group: 'a', ...plan }).steps.map(({ outcome }) => outcome).join(' ');
const postgres = (role) => ({ kind: 'Cluster', labels: { 'cnpg.io/cluster': 'db', 'cnpg.io/instanceRole': role } });
const ofPrimary = [budget('db-primary', { 'cnpg.io/instanceRole': 'primary' }, 0)];
const bare = { ...pod('bare-0', { on: 'a-1' }), metadata: { name: 'bare', namespace: 'default' } };
const IN_PLACE = { inPlace: true, drain: true };
const together = (workerConcurrency) => ({ ...IN_PLACE, rkeConfig: { upgradeStrategy: { workerConcurrency } } });
const rolling = (rollingUpdate) => ({ rkeConfig: { machinePools: [{ name: 'a', rollingUpdate }] } });
const onePerNode = cluster(on('db', [0, 1, 2], apartFrom(podTerm('db'))), guarding('db', 1));
const kafka = cluster(on('kafka', [0, 1, 2], { kind: 'StrimziPodSet', labels: { 'strimzi.io/cluster': 'k' } }), guarding('kafka', 1));
const marked = (one, annotations) => ({ ...one, metadata: { ...one.metadata, annotations } });

it.each([
  ['a budget of 0', cluster(on('db', [1]), guarding('db', 0)), {}, 'done hangs not-reached'],
  ['the same without a drain', cluster(on('db', [1]), guarding('db', 0)), { drain: false }, 'done done done'],
  ['a budget that recovers', cluster(on('db', [0, 1, 2]), guarding('db', 1)), {}, 'done done done'],
  ['two budgets', cluster(on('db', [0, 1]), [...guarding('db', 1), budget('all', {}, 1)]), {}, 'hangs not-reached not-reached'],
  [
    'a primary with a replica',
    cluster([...on('db', [0], postgres('primary')), ...on('db', [1], postgres('replica'))], ofPrimary),
    {},
    'done done done',
  ],
  ['a primary alone', cluster(on('db', [0], postgres('primary')), ofPrimary), {}, 'hangs not-reached not-reached'],
  ['Longhorn', cluster(on('im', [1], { labels: { 'longhorn.io/component': 'x' } }), guarding('im', 0)), {}, 'done unknown done'],
  ['a bare pod', cluster([bare]), {}, 'done done done'],
  ['a bare pod, in place', cluster([bare]), IN_PLACE, 'done hangs not-reached'],
  ['two at once, of which one waits for the other', onePerNode, together('2'), 'done done done'],
  ['the same in a replacement', onePerNode, rolling({ maxSurge: 0, maxUnavailable: 2 }), 'done done done'],
  ['two at once, of which one hangs', cluster(on('db', [0]), guarding('db', 0)), together('2'), 'hangs done done'],
  ['an operator’s budget that recovers', kafka, rolling({ maxSurge: 3 }), 'done done done'],
  [
    'a replica that waits for its volume',
    cluster([...on('db', [0]), pod('db-1', mounting('missing'))], guarding('db', 0), { persistentVolumeClaims: [], persistentVolumes: [] }),
    {},
    'hangs not-reached not-reached',
  ],
  [
    'a budget of 0 beside a pod of another scheduler',
    cluster([...on('db', [0]), ...on('batch', [0], { schedulerName: 'volcano' })], guarding('db', 0)),
    {},
    'hangs not-reached not-reached',
  ],
  [
    'a pod that only the autoscaler takes for a daemon',
    cluster([marked(on('db', [0])[0], { 'cluster-autoscaler.kubernetes.io/daemonset-pod': 'true' })], guarding('db', 0)),
    {},
    'hangs not-reached not-reached',
  ],
  [
    'a primary whose successor has no replica left',
    cluster(
      [...on('db', [0], { ...postgres('primary'), ...mounting('local') }), ...on('db', [1], postgres('replica'))],
      ofPrimary,
      boundClaim('local', HOSTNAME, 'a-0'),
    ),
    {},
    'done hangs not-reached',
  ],
  ['budgets that were not read', cluster(on('db', [0]), [], { podDisruptionBudgets: undefined }), {}, 'unknown unknown unknown'],
])('goes through the machines with %s', (_case, snapshot, plan, expected) => expect(outcomes(snapshot, plan)).toBe(expected));

it.each([HOSTNAME, 'openebs.io/nodeid'])('hangs on the next replica once a volume was lost with its %s, and not in place', (label) => {
  const pods = [...on('db', [0], mounting('local')), ...on('db', [1, 2])];
  const snapshot = cluster(pods, guarding('db', 1), boundClaim('local', label, 'a-0'));

  snapshot.nodes.forEach(({ metadata }) => (metadata.labels[label] = metadata.name));
  const { steps, stranded, lost, release } = rehearse(snapshot, { group: 'a' });

  expect(steps[1]).toMatchObject({ outcome: 'hangs', blockers: [{ pod: { name: 'db-1' }, budget: { name: 'db' } }] });
  expect([names(stranded), lost[0].what, release]).toEqual([['db'], 'volume', undefined]);
  expect(outcomes(snapshot, IN_PLACE)).toBe('done done done');
});

it('gives up on a pod after the drain timeout', () => {
  const snapshot = cluster(on('db', [1]), guarding('db', 0));

  snapshot.machineDeployments[0].spec.template = { spec: { nodeDrainTimeout: '5m' } };
  expect([outcomes(snapshot), names(rehearse(snapshot, { group: 'a' }).down)]).toEqual(['done done done', ['db']]);
});

it('names the workloads that are down for a moment, which more surge makes more of', () => {
  const snapshot = cluster([...on('single', [0]), ...on('pair', [0, 1])]);

  expect(names(rehearse(snapshot, { group: 'a' }).down)).toEqual(['single']);
  snapshot.machineDeployments[0].spec.strategy = { rollingUpdate: { maxSurge: '50%' } };
  expect(rehearse(snapshot, { group: 'a' })).toMatchObject({ down: { length: 2 }, extra: { surge: 2 } });
});

it('strands a pod that the new size is too small for', () => {
  const plan = { group: 'a', size: { cpu: 2000, memory: 8 * GIBIBYTE } };

  expect(names(rehearse(cluster([...on('big', [0], { cpu: '3' }), ...on('small', [1])]), plan).stranded)).toEqual(['big']);
});

it('says what would release a hang, and refuses a group that does not exist', () => {
  expect(rehearse(scenario('production'), { group: 'shop-web-a', drain: true }).release.command).toContain('patch pdb/ledger');
  expect(() => rehearse(cluster([]), { group: 'b' })).toThrow('no group named b');
  expect(() => rehearse(cluster([]), { group: 'a', size: { cpu: -1 } })).toThrow('cannot have -1 of cpu');
});

it('offers to loosen no budget that guards a local volume, unless the machines stay', () => {
  const [{ metadata, spec, status }] = guarding('db', 0);
  const closed = { metadata, spec: { ...spec, minAvailable: 3 }, status: { ...status, expectedPods: 3, currentHealthy: 3 } };
  const snapshot = cluster([...on('db', [0], mounting('local')), ...on('db', [1, 2])], [closed], boundClaim('local', HOSTNAME, 'a-0'));

  expect([{}, IN_PLACE].map((plan) => rehearse(snapshot, { group: 'a', ...plan }).release.code)).toEqual(['host-path', 'loosen-budget']);
});

it('refuses a cluster that wants more nodes than are simulated', () => {
  const { steps, doubts } = rehearse(
    madeUp({ a: { size: 1, max: 500_000, wanted: 400_000 } }, { origin: { native: true } }),
    { group: 'a' },
  );

  expect([steps[0].outcome, doubts[0].code]).toEqual(['unknown', 'too-large']);
});

it.each([
  ['disruption-budget', guarding('db', 0)],
  ['deletion-hangs', []],
  ['deletion-hangs', guarding('agent', 0)],
])('begins with a machine whose deletion hangs already, on %s', (code, budgets) => {
  const snapshot = cluster([...on('db', [1]), ...on('agent', [1], { kind: 'DaemonSet' })], budgets);

  snapshot.machines[1].metadata.deletionTimestamp = minutesAgo(40);
  expect([outcomes(snapshot), rehearse(snapshot, { group: 'a' }).steps[0]])
    .toMatchObject(['hangs not-reached not-reached', { node: 'a-1', blockers: [{ code }] }]);
});

it('cannot tell whether a budget recovers while the volumes were not read', () => {
  expect(outcomes(cluster(on('db', [0, 1], mounting('data')), guarding('db', 1)))).toMatch(/^done unknown/);
});

it('counts on no operator for a budget that a stranded pod has used up', () => {
  const brokers = { kind: 'StrimziPodSet', labels: { 'strimzi.io/cluster': 'k' } };
  const pods = [...on('kafka', [0], { ...brokers, ...mounting('local') }), ...on('kafka', [1], brokers)];

  expect(outcomes(cluster(pods, guarding('kafka', 1), boundClaim('local', HOSTNAME, 'a-0')))).toBe('done hangs not-reached');
});

it('gives new machines no taint that one node has', () => {
  const snapshot = cluster(on('web', [1, 2]));

  snapshot.nodes[0].spec.taints = [{ key: 'debug', effect: 'NoSchedule' }];
  expect(rehearse(snapshot, { group: 'a' })).toMatchObject({ down: [], stranded: [] });
});

it('counts the machines of other pools that an upgrade takes at the same time', () => {
  const snapshot = madeUp({ a: {}, b: {} }, { pods: [...on('web', [0]), pod('web-1', { on: 'b-0' })] });

  expect(['1', '0'].map((concurrency) => names(rehearse(snapshot, { group: 'a', ...together(concurrency) }).down))).toEqual([[], ['web']]);
});

it('names the workloads that evicted pods preempt', () => {
  const pods = [...on('high', [0, 1], { cpu: '3', priority: 1000 }), pod('low-0', { on: 'b-0', cpu: '3' })];

  expect(names(rehearse(madeUp({ a: { size: 2 }, b: {} }, { pods }), { group: 'a', ...IN_PLACE }).down)).toEqual(['low']);
});
