import { statusEvent } from '../../../../../sandbox/fleet/tools';
import { recording } from '../../../../../sandbox/snapshot';
import { codes, describeOf, scenario } from '../../../../../tests/support/builders';
import { boundClaim, budget, eventOn, madeUp, minutesAgo, mounting, node, pod } from '../../../../../tests/support/madeUp';
import { HOSTNAME } from '../../kube/selector';
import { CANDIDATE_TAINT, REMOVAL_TAINT } from '../../kube/taints';
import { explainNodes } from './explainNodes';
import { heldByWorkloads, removableNodes } from './summary';

const LOGGED_REASONS = {
  'no node group config':         'not-autoscaled',
  'min size reached':             'pool-at-min',
  'utilization threshold':        'utilization',
  'marked as no scale down':      'scale-down-disabled',
  'not enough pod disruption':    'disruption-budget',
  'local storage':                'local-storage',
  'non-pdb-assigned kube-system': 'system-pod',
  'is not replicated':            'not-replicated',
  'not safe to evict':            'not-safe-to-evict',
  'can reschedule only':          'no-other-node',
};

function withoutTaints() {
  const snapshot = recording('scale-down-verdicts', 'shop');

  snapshot.nodes.forEach(({ spec }) => delete spec.taints);

  return snapshot;
}

/** The blockers of the node that holds a kind of pod, after an edit. */
function blockers(holds, options, edit = () => {}) {
  const snapshot = withoutTaints();
  const { node } = snapshot.verdicts.find((verdict) => verdict.holds[0] === holds);

  edit({
    ...snapshot,
    pod:  snapshot.pods.find(({ spec }) => spec.nodeName === node),
    node: snapshot.nodes.find(({ metadata }) => metadata.name === node),
  });

  return codes(explainNodes(snapshot, { version: '1.31.5', ...options }).find((explanation) => explanation.node === node).blockers);
}

function markVolumesSafe({ pod }) {
  pod.metadata.annotations = {
    'cluster-autoscaler.kubernetes.io/safe-to-evict-local-volumes': pod.spec.volumes.map(({ name }) => name).join(),
  };
}

it('agrees with the real autoscaler on all 35 nodes, and on its reason', () => {
  const snapshot = withoutTaints();
  const explained = explainNodes(snapshot, { version: '1.31.5' });
  const logged = snapshot.verdicts.map(({ node, log }) => [
    node,
    log ? [Object.entries(LOGGED_REASONS).find(([words]) => log.includes(words))[1]] : [],
  ]);

  expect(logged).toHaveLength(35);
  expect(explained.map(({ node, blockers }) => [node, codes(blockers)])).toEqual(logged);
  expect(heldByWorkloads(explained)).toMatchObject({ nodes: 9, workloads: { length: 9 } });
});

it.each([
  ['1.32.5', 1],
  ['1.32.6', 0],
  ['1.33.3', 1],
  ['1.33.4', 0],
  ['1.34.2', 1],
  ['v1.34.3', 0],
  ['1.35.0', 0],
])('in %s, exactly 50%% gives %i blocker', (version, count) => {
  expect(blockers('cpu-50-percent', { version })).toHaveLength(count);
});

const anHourOld = ({ pod }) => (pod.metadata.creationTimestamp = '2026-12-25T01:00:00Z');
const threshold =
  (value) =>
    ({ machineDeployments }) =>
      (machineDeployments[2].metadata.annotations['cluster.x-k8s.io/autoscaling-options-scaledownutilizationthreshold'] = value);
const rolling = ({ machineDeployments }) => (machineDeployments[2].status = { conditions: [{ type: 'RollingOut', status: 'True' }] });
const onCompletion = ({ pod }) => (pod.metadata.annotations = { 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'on-completion' });

it.each([
  ['kube-system', { version: '1.32.0' }, anHourOld, ['system-pod']],
  ['kube-system', { version: '1.33.0' }, anHourOld, []],
  ['kube-system', { version: '1.33.0' }, undefined, ['system-pod']],
  ['memory-high', {}, threshold('0.7'), []],
  ['memory-high', {}, threshold('high'), ['utilization']],
  ['memory-high', { version: '1.30.0' }, threshold('0.7'), ['utilization']],
  ['memory-high', { flags: { 'scale-down-utilization-threshold': '0.7' } }, undefined, []],
  ['memory-high', {}, ({ pod }) => (pod.spec.priority = -11), []],
  ['memory-high', {}, ({ pod }) => (pod.metadata.deletionTimestamp = '2026-12-25T02:00:00Z'), []],
  ['memory-high', {}, ({ node }) => (node.status.allocatable['nvidia.com/gpu'] = '1'), []],
  ['daemonset-busy', { flags: { 'ignore-daemonsets-utilization': 'true' } }, undefined, []],
  ['emptydir', { flags: { 'skip-nodes-with-local-storage': 'false' } }, undefined, []],
  ['empty', { version: '1.34.5' }, rolling, []],
  ['empty', { version: '1.35.0' }, rolling, ['rollout']],
  ['job', { version: '1.35.0' }, onCompletion, []],
  ['job', { version: '1.36.1' }, onCompletion, ['until-complete']],
  ['emptydir', { version: '1.27.0' }, markVolumesSafe, []],
  ['emptydir', { version: '1.23.1' }, markVolumesSafe, ['local-storage']],
  ['emptydir', {}, ({ pod }) => delete pod.metadata.ownerReferences, ['not-replicated', 'local-storage']],
  [
    'cpu-49-percent',
    {},
    ({ nodes, node }) => nodes.forEach((other) => other === node || (other.status.allocatable.cpu = '1')),
    ['no-room'],
  ],
])('%s with %j (case %#)', (holds, options, edit, expected) => expect(blockers(holds, options, edit)).toEqual(expected));

it('joins by labels and references, so that misleading names change nothing', () => {
  const snapshot = withoutTaints();
  const verdicts = (of) => explainNodes(of, { version: '1.31.5' }).map(({ blockers }) => codes(blockers)).sort();
  // Pools `a` and `a-b`, with a hashed MachineDeployment name and machines named like the other pool's.
  const renamed = JSON.stringify(snapshot)
    .replaceAll('shop-floor-rc949', 'shop-a-b-templated')
    .replaceAll('shop-workers-9c6kf', 'shop-a')
    .replaceAll('shop-floor', `${ 'x'.repeat(57) }-1f3c9`)
    .replaceAll('shop-workers', 'shop-a-b')
    .replaceAll('"floor"', '"a"')
    .replaceAll('"workers"', '"a-b"');
  const twisted = JSON.parse(renamed);
  const { pools } = describeOf(twisted);

  expect(verdicts(twisted)).toEqual(verdicts(snapshot));
  const poolOf = new Map(explainNodes(twisted, { version: '1.31.5', pools }).map(({ node: name, pool }) => [name, pool?.name]));

  expect(twisted.nodes.slice(3, 5).map(({ metadata }) => poolOf.get(metadata.name))).toEqual(['a', 'a-b']);
});

it.each(['eks', 'aks', 'gke'])('on %s, a node of a group that is not reported is not autoscaled', (name) => {
  expect(explainNodes(scenario(name), { version: '1.33.0' }).map(({ blockers }) => blockers[0].code)).toEqual([
    'pool-at-min',
    'not-autoscaled',
    'pool-at-min',
  ]);
});

describe('in a made-up cluster', () => {
  const first = (pools, lists) => explainNodes(madeUp(pools, lists))[0];
  const TWO = { a: { size: 2 } };
  const WEB = [pod('web-0', { on: 'a-0' })];

  it.each([
    ['two-budgets', { podDisruptionBudgets: [budget('one', { app: 'web' }), budget('all', {})] }],
    ['min-replica-count', { flags: { 'min-replica-count': '2' } }],
    ['removal-fails', { events: [eventOn('Node', 'a-0', 'ScaleDownFailed', 'failed to delete node', { count: 2 })] }],
    ['unready', { flags: { 'scale-down-unready-enabled': 'false' }, nodes: [{ ...node('a-0'), status: {} }, node('a-1')] }],
  ])(
    'keeps a node for %s',
    (code, lists) => expect(first(TWO, { pods: WEB, ...lists })).toMatchObject({ verdict: 'kept', blockers: [{ code }] }),
  );

  it.each([
    ['pods-unread', { pods: undefined }],
    ['pods-unread', { reads: { pods: { cutAt: 1 } } }],
    ['unread', { podDisruptionBudgets: undefined }],
    ['unread', { pods: [pod('db-0', { on: 'a-0', ...mounting('data') })] }],
    ['other-scheduler', { pods: [pod('job-0', { on: 'a-0', schedulerName: 'volcano' })] }],
    ['no-pool', { machines: undefined }],
  ])('does not say that a node could go, for %s (case %#)', (code, lists) => {
    expect(first(TWO, { pods: WEB, ...lists })).toMatchObject({ verdict: 'unknown', fate: 'unknown', doubts: [{ code }] });
  });

  it('names the volume, or the lack of pod slots, that strands a pod', () => {
    const local = { pods: [pod('db-0', { on: 'a-0', ...mounting('data') })], ...boundClaim('data', HOSTNAME, 'a-0') };
    const full = { pods: [...WEB, pod('api-0', { on: 'a-1' })] };

    expect(first(TWO, local).blockers)
      .toMatchObject([{ code: 'no-other-node', refusals: [{ code: 'volume-elsewhere', object: { name: 'data' } }] }]);
    expect(first({ a: { size: 2, pods: '1' } }, full).blockers).toMatchObject([{ code: 'no-room', refusals: [{ code: 'pod-slots' }] }]);
  });

  it.each([['1.33.0', null], ['1.35.0', 0]])('in %s, the usage of an AMD GPU is %s', (version, gpu) => {
    expect(first({ a: { 'amd.com/gpu': '1' } }, { version }).usage.gpu).toBe(gpu);
  });

  it.each([
    ['pool-at-min', 1, []],
    ['no-other-node', 0, WEB],
  ])('while one of two nodes is being removed, keeps the other for %s', (code, min, pods) => {
    const nodes = [node('a-0', { taints: [{ key: REMOVAL_TAINT, effect: 'NoSchedule' }] }), node('a-1')];

    expect(explainNodes(madeUp({ a: { size: 2, min } }, { nodes, pods }))[1].blockers).toMatchObject([{ code }]);
  });

  it('gives a node that is being removed no reason to stay', () => {
    const nodes = [node('a-0', { taints: [{ key: REMOVAL_TAINT, value: '1780000000', effect: 'NoSchedule' }] })];

    expect(first({ a: { wanted: 0 } }, { nodes })).toMatchObject({ fate: 'removing', since: 1780000000000, blockers: [] });
  });

  it.each([
    ['the minimum', { size: 19, min: 16 }, [], { each: 19, together: 3 }],
    ['each other’s room', { size: 2 }, [...WEB, pod('api-0', { on: 'a-1' })], { each: 2, together: 1 }],
  ])('counts the nodes that can go together, given %s', (_limit, a, pods, expected) => {
    expect(removableNodes(explainNodes(madeUp({ a }, { pods })))).toEqual(expected);
  });

  it.each([
    [{}, { cause: 'scale-up', until: Date.parse(minutesAgo(-6)) }],
    [{ 'scale-down-delay-after-add': '3m' }, null],
    [{ 'scale-down-delay-type-local': 'true' }, null],
  ])('after another pool grew, with %j, the cooldown is %j', (flags, cooldown) => {
    const events = [statusEvent(
      'ScaledUpGroup',
      'Scale-up: group MachineDeployment/default/b size set to 1 instead of 0 (max: 1)',
      minutesAgo(4),
    )];

    expect(first({ ...TWO, b: {} }, { events, flags })).toMatchObject({ verdict: 'removable', blockers: [], cooldown });
  });
});

it('keeps a node that has just been protected, whatever its taint says', () => {
  const snapshot = madeUp({ a: { size: 2, taints: [{ key: CANDIDATE_TAINT, value: '1', effect: 'PreferNoSchedule' }] } });

  snapshot.nodes[0].metadata.annotations = { 'cluster-autoscaler.kubernetes.io/scale-down-disabled': 'true' };
  expect(explainNodes(snapshot).map(({ fate }) => fate)).toEqual(['kept', 'candidate']);
});
