// One small cluster for each rule of the loop.
import { codes, simulated } from '../../../../tests/support/builders';
import { boundClaim, budget, declaring, eventOn, madeUp, minutesAgo, mounting, pod, replicas } from '../../../../tests/support/madeUp';
import { rankSavings } from '../capacity/savings';
import { explainSnapshot } from '../diagnosis/explainSnapshot';
import { explainNodes } from '../diagnosis/nodes/explainNodes';
import { exportSnapshot } from '../export/exportSnapshot';
import { readSnapshot } from '../export/readSnapshot';
import { ZONE } from '../kube/selector';
import { CANDIDATE_TAINT } from '../kube/taints';
import { forecast } from './forecast';
import { simulate } from './simulate';

const full = (...nodes) => nodes.map((on) => pod(`${ on }-load`, { on, cpu: '4' }));
const inZone = (zone, more = {}) => ({ max: 9, min: 1, labels: { [ZONE]: zone }, ...more });
const sizes = (snapshot, change) => forecast(snapshot, change).pools.map(({ to }) => to);
const waiting = (snapshot) => forecast(snapshot).waiting.map(({ pod: { name }, count, code }) => [name.split('-')[0], count, code]);
const verdicts = (snapshot) => explainSnapshot(snapshot).pending.map(({ verdict }) => verdict);

function withNode(snapshot, index, edit) {
  edit(snapshot.nodes[index]);

  return snapshot;
}

describe('upcoming nodes', () => {
  const STARTING = {
    'is not ready':        (young) => (young.status.conditions[0].status = 'False'),
    'has a startup taint': (young) =>
      (young.spec.taints = [{ key: 'startup-taint.cluster-autoscaler.kubernetes.io/cni', effect: 'NoSchedule' }]),
    'has the taint of a flag': (young) => (young.spec.taints = [{ key: 'cni', effect: 'NoSchedule' }]),
    'has no GPU yet':          (young) => (young.metadata.labels['cluster-api/accelerator'] = 'a100'),
  };
  const starting = (edit, minutes, pods) => withNode(madeUp({ a: { size: 2 } }, {
    pods,
    flags: { 'startup-taint': 'cni' },
  }), 1, (young) => {
    young.metadata.creationTimestamp = minutesAgo(minutes);
    edit(young);
  });

  it.each(Object.entries(STARTING))('a young node that %s takes pods, even at the maximum, and is not removable', (_name, edit) => {
    const snapshot = starting(edit, 2, [...full('a-0'), pod('web-0', { cpu: '3' })]);

    expect([verdicts(snapshot), sizes(snapshot)]).toEqual([['coming'], [2]]);
    expect(codes(explainNodes(snapshot)[1].blockers)).toEqual(['starting']);
  });

  it('keeps the pods that it runs already', () => {
    const snapshot = starting(STARTING['has no GPU yet'], 2, [...full('a-0', 'a-1'), pod('web-0', { cpu: '3' })]);

    expect([verdicts(snapshot), waiting(snapshot)]).toEqual([['at-max'], [['web', 1, 'at-max']]]);
  });

  describe('as the first of its pool', () => {
    const first = (edit, pods) => withNode(madeUp({ a: { size: 1, max: 4 } }, { pods }), 0, (young) => {
      young.metadata.creationTimestamp = minutesAgo(2);
      young.status.conditions[0].status = 'False';
      edit(young);
    });
    const wanting = (gpus, count = 1) =>
      first(STARTING['has no GPU yet'], replicas(count, 'job', { requests: { 'nvidia.com/gpu': gpus } }));

    it.each(['node.cluster.x-k8s.io/uninitialized', 'node.cilium.io/agent-not-ready'])('loses the taint %s', (key) => {
      expect(verdicts(first(({ spec }) => (spec.taints = [{ key, effect: 'NoSchedule' }]), [pod('web-0')]))).toEqual(['coming']);
    });

    it('gets one GPU, and more is not known', () => {
      expect([verdicts(wanting('1')), sizes(wanting('1'))]).toEqual([['coming'], [1]]);
      expect([verdicts(wanting('4')), sizes(wanting('1', 2))]).toEqual([['unknown'], [null]]);
    });
  });

  it('an old one does not', () => {
    expect(explainNodes(starting(STARTING['is not ready'], 30, full('a-0')))[1].verdict).toBe('removable');
  });
});

describe('a machine that someone else deletes', () => {
  function deleting(minutes) {
    const snapshot = madeUp({ a: { size: 2 } }, { pods: [...full('a-0', 'a-1'), pod('web-0', { cpu: '3' })] });

    snapshot.machines[0].metadata.deletionTimestamp = minutesAgo(minutes);

    return snapshot;
  }

  it('is replaced', () => expect([sizes(deleting(1)), waiting(deleting(1)).length]).toEqual([[2], 1]));

  it('keeps its pods while its deletion hangs, and nothing comes in its place', () => {
    expect([verdicts(deleting(40)), waiting(deleting(40))]).toEqual([['at-max'], [['web', 1, 'at-max']]]);
  });
});

it('takes the limit of a whole pod for its request', () => {
  const added = {
    metadata: { name: 'big' },
    spec:     { resources: { limits: { cpu: '3' } }, containers: [{ name: 'main', resources: null }] },
  };

  expect(sizes(madeUp({ a: { max: 5 } }, { pods: full('a-0') }), { add: [{ pod: added, count: 2 }] })).toEqual([3]);
});

describe('template nodes', () => {
  it.each([0, 1])('node %i may be the one with more memory', (index) => {
    const pods = [...full('a-0', 'a-1'), pod('web-0', { requests: { memory: '16Gi' } })];
    const snapshot = withNode(madeUp({ a: { size: 2, max: 3 } }, { pods }), index, ({ status }) => (status.allocatable.memory = '32Gi'));

    expect(verdicts(snapshot)).toEqual(['will-grow']);
  });

  const tainted = (key, size) => withNode(
    madeUp({ a: { size, max: 5 } }, { pods: [...full('a-0', 'a-1'), pod('web-0', { cpu: '3' })] }),
    0,
    ({ spec }) => (spec.taints = [{ key, effect: 'NoSchedule' }]),
  );

  it.each([
    ['debug', 2, 'will-grow'],
    ['node.kubernetes.io/disk-pressure', 1, 'will-grow'],
    ['node.kubernetes.io/out-of-service', 1, 'never-fits'],
  ])('with the taint %s on one of %i nodes, the verdict is %s', (key, size, verdict) => {
    expect(verdicts(tainted(key, size))).toEqual([verdict]);
  });

  it('copies a node of any zone', () => {
    const pods = [...full('a-0', 'a-1'), pod('web-0', { cpu: '3', nodeSelector: { [ZONE]: 'west' } })];

    expect(verdicts(withNode(madeUp({ a: inZone('east', { size: 2 }) }, { pods }), 1, ({ metadata }) => (metadata.labels[ZONE] = 'west'))))
      .toEqual(['will-grow']);
  });

  it.each([
    ['1.35.0', 'will-grow'],
    ['1.36.0', 'never-fits'],
  ])('in %s, the taint of an empty pool’s template gives %s', (version, verdict) => {
    const snapshot = madeUp(
      { a: { size: 0, max: 2, annotations: declaring({ cpu: '4', memory: '8Gi' }) } },
      { version, pods: [pod('web-0')] },
    );

    snapshot.machineDeployments[0].spec.template = { spec: { taints: [{ key: 'gpu', effect: 'NoSchedule' }] } };
    expect(verdicts(readSnapshot(JSON.stringify(exportSnapshot(snapshot))))).toEqual([verdict]);
  });

  it('gives a new node the attach limit of its siblings', () => {
    const claims = [0, 1, 2, 3, 4].map((index) => boundClaim(`data${ index }`, 'disk', 'yes'));
    const snapshot = madeUp({ a: { max: 9, labels: { disk: 'yes' } } }, {
      pods: [
        ...full('a-0'),
        ...claims.map((_, index) => pod(`db-${ index }`, { cpu: '100m', ...mounting(`data${ index }`) })),
      ],
      persistentVolumes:      claims.flatMap(({ persistentVolumes }) => persistentVolumes),
      persistentVolumeClaims: claims.flatMap(({ persistentVolumeClaims }) => persistentVolumeClaims),
      csiNodes:               [{ metadata: { name: 'a-0' }, spec: { drivers: [{ name: 'disk', allocatable: { count: 2 } }] } }],
    });

    expect([sizes(snapshot), waiting(snapshot)]).toEqual([[4], []]);
  });
});

describe('who waits', () => {
  const created = (minutes, one) => ({ ...one, metadata: { ...one.metadata, creationTimestamp: minutesAgo(minutes) } });
  const oneMoreNode = (...pods) =>
    madeUp({ a: { max: 2 } }, { pods: [...full('a-0').map((one) => ({ ...one, spec: { ...one.spec, priority: 999 } })), ...pods] });

  it('goes by priority, then by age, and not by size', () => {
    const [old, large] = [created(9, pod('old-0', { cpu: '2' })), created(1, pod('large-0', { cpu: '3' }))];

    expect(waiting(oneMoreNode(old, large))).toEqual([['large', 1, 'at-max']]);
    expect(waiting(oneMoreNode(old, created(1, pod('large-0', { cpu: '3', priority: 5 }))))).toEqual([['old', 1, 'at-max']]);
  });

  it('gives a verdict to each priority within a workload', () => {
    expect(verdicts(oneMoreNode(pod('web-0', { cpu: '3' }), pod('web-1', { cpu: '3', priority: 5 }))).sort())
      .toEqual(['at-max', 'will-grow']);
  });

  it.each([
    [-1, 2, []],
    [-20, 1, [['spare', 1, 'expendable']]],
  ])('a pod of priority %i yields, and the pool ends at %i', (priority, size, left) => {
    const snapshot = madeUp({ a: { max: 5 } }, { pods: [pod('spare-0', { on: 'a-0', cpu: '3', priority }), pod('web-0', { cpu: '3' })] });

    expect([verdicts(snapshot), sizes(snapshot), waiting(snapshot)]).toEqual([['has-room'], [size], left]);
  });

  it('counts what a container still holds after a resize', () => {
    const resized = pod('old-0', { on: 'a-0', cpu: '1' });

    resized.status.containerStatuses = [{ name: 'main', resources: { requests: { cpu: '3' } } }];
    expect(verdicts(madeUp({ a: { max: 2 } }, { pods: [resized, pod('web-0', { cpu: '2' })] }))).toEqual(['will-grow']);
  });
});

describe('expanders', () => {
  const priorities = (text) => ({ metadata: { name: 'priorities' }, data: { priorities: text } });
  const twoSizes = (flags, more = {}) => madeUp({ large: { min: 1, max: 9, cpu: '16' }, small: { min: 1, max: 9 } }, {
    flags, pods: [pod('large-load', { on: 'large-0', cpu: '16' }), ...full('small-0'), ...replicas(3, 'web', { cpu: '4' })], ...more,
  });

  it.each([
    ['least-waste', undefined, [1, 4]],
    ['least-nodes', undefined, [2, 1]],
    ['most-pods,least-nodes', undefined, [2, 1]],
    ['priority,least-waste', priorities('10: [".*large"]\n1: [".*"]'), [2, 1]],
    ['priority,least-waste', priorities('high: [".*large"]'), [1, 4]],
    ['priority,least-waste', null, [1, 4]],
    ['priority', undefined, [null, null]],
    ['price', undefined, [null, null]],
  ])('%s with %j', (expander, priorityExpander, expected) => {
    expect(sizes(readSnapshot(JSON.stringify(exportSnapshot(twoSizes({ expander }, { priorityExpander })))))).toEqual(expected);
  });

  it('gives the range of what chance may do', () => {
    expect(forecast(twoSizes({ expander: 'random' })).pools.map(({ range }) => range)).toEqual([[1, 2], [1, 4]]);
  });

  it('shares an increase among similar pools', () => {
    const pods = [...full('a-0', 'b-0'), ...replicas(4, 'web', { cpu: '4' })];

    expect(sizes(madeUp({ a: inZone('a'), b: inZone('b') }, { pods, flags: { 'balance-similar-node-groups': 'true' } }))).toEqual([3, 3]);
  });
});

describe('scale-down', () => {
  const light = (...nodes) => nodes.map((on) => pod(`${ on }-light`, { on, cpu: '1' }));

  it('takes an earlier candidate before an emptier node', () => {
    const snapshot = madeUp({ a: { size: 3, min: 2 } }, { pods: [...light('a-0', 'a-2'), pod('tiny-0', { on: 'a-1' })] });

    snapshot.nodes[2].spec.taints = [{ key: CANDIDATE_TAINT, value: '1', effect: 'PreferNoSchedule' }];
    expect(simulate(simulated(snapshot)).removed).toEqual(['a-2']);
  });

  it('frees a place under the maximum for a pod that needs a whole node', () => {
    const snapshot = madeUp({ a: { size: 2, min: 1 } }, { pods: [...light('a-0', 'a-1'), pod('big-0', { cpu: '4' })] });

    expect([sizes(snapshot), waiting(snapshot), explainSnapshot(snapshot).pending[0].raises]).toEqual([[2], [], []]);
  });

  it('keeps the node of a pod that is safe to evict, under a budget of 0', () => {
    const safe = pod('db-0', { on: 'a-0' });

    safe.metadata.annotations = { 'cluster-autoscaler.kubernetes.io/safe-to-evict': 'true' };
    const snapshot = madeUp({ a: { size: 2, min: 1 } }, {
      pods:                 [safe, pod('web-0', { on: 'a-1', cpu: '3' })],
      podDisruptionBudgets: [budget('db', { app: 'db' }, 0)],
    });
    const [{ verdict, overlooked, goesWithOthers }] = explainNodes(snapshot);

    expect([sizes(snapshot), verdict, codes(overlooked), goesWithOthers]).toEqual([[2], 'removable', ['disruption-budget'], false]);
    expect(rankSavings(simulated(snapshot)).ranked.map(({ cause }) => cause.kind)).toEqual(['budget']);
  });
});

describe('what the cluster says or hides', () => {
  const busy = (more) => madeUp({ a: { max: 9 } }, { pods: [...full('a-0'), ...replicas(5, 'web', { cpu: '4' })], ...more });

  it('heeds a limit that only an event tells of', () => {
    const snapshot = busy({ events: [eventOn('ConfigMap', 'status', 'MaxNodesTotalReached', 'Max total nodes in cluster reached: 3')] });

    expect([sizes(snapshot), verdicts(snapshot), waiting(snapshot)]).toEqual([[3], ['cluster-limit'], [['web', 3, 'cluster-limit']]]);
  });

  it.each([{ nodes: undefined }, { onlyWaitingPods: true }])('gives no size with %j', (more) => {
    expect(forecast(busy(more)).pools).toEqual([{ group: 'a', from: 1, to: null, range: null }]);
  });

  it('refuses more nodes than it supports', () => {
    expect(sizes(busy(), { bounds: { a: { min: 9_999_999, max: 9_999_999 } } })).toEqual([null]);
  });

  it('names a DaemonSet that has no template', () => {
    expect(() => forecast(busy({ daemonSets: [{ metadata: { name: 'logs', namespace: 'ops' }, spec: {} }] })))
      .toThrow('ops/logs has no pod template');
  });
});

it('shares an offer evenly among pools that differ only by zone', () => {
  const pools = Object.fromEntries(['a', 'b', 'c'].map((zone) => [zone, inZone(zone, { max: 2, size: 2 })]));
  const pods = [...full('a-0', 'a-1', 'b-0', 'b-1', 'c-0', 'c-1'), ...replicas(6, 'web', { cpu: '4' })];

  expect(explainSnapshot(madeUp(pools, { pods })).pending[0].raises.map(({ max, count }) => [max, count]))
    .toEqual([[4, 2], [4, 2], [4, 2]]);
});
