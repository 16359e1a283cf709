import { statusEvent } from '../../../../../sandbox/fleet/tools';
import { PAUSED } from '../../../../../sandbox/world/names';
import { codes, diagnosisOf, situation } from '../../../../../tests/support/builders';
import {
  beside, boundClaim, declaring, eventOn, madeUp, minutesAgo, mounting, node, pod, podTerm, replicas
} from '../../../../../tests/support/madeUp';
import { isUnschedulable } from '../../kube/pods';
import { ZONE } from '../../kube/selector';
import { explainSnapshot } from '../explainSnapshot';
import { fixFor } from './fixes';
import { toldOf, workloadsWith } from './ownPods';

const pending = (edit) => diagnosisOf(
  situation((snapshot) => {
    edit?.({ ...snapshot, waiting: snapshot.pods.find(({ metadata }) => metadata.name === 'scaler-cxw95') });
  }, '04-at-max-with-pending-pods'),
).pending;
const scaler = (edit) => pending(edit).find(({ workload }) => workload.name === 'scaler');

const offers = ({ raises }) => raises.map(({ pool, max }) => [pool.name, max]);

it('advises a higher maximum for scaler, but not for huge or gpu', () => {
  expect(pending().map((group) => [group.workload.name, group.verdict, offers(group), codes(group.fits)])).toEqual([
    ['gpu', 'never-fits', [], ['selector', 'taint']],
    ['huge', 'never-fits', [], ['too-small', 'taint']],
    ['scaler', 'at-max', [['workers', 5]], ['at-max', 'taint']],
  ]);
  expect(scaler().causes).toMatchObject([
    { code: 'taint', pools: ['batch'] },
    { code: 'max-size', pools: ['workers'] },
  ]);
});

it('makes one row of 500 replicas, and proposes room for all', () => {
  const group = scaler(({ pods, waiting }) =>
    pods.push(
      ...Array.from({ length: 499 }, (_, index) => ({ ...waiting, metadata: { ...waiting.metadata, name: `p${ index }` } })),
    ),
  );

  expect([group.count, offers(group)]).toEqual([500, [['workers', 254]]]);
});

const daemonOn = ({ metadata: { name } }) => ({
  metadata: { name: `agent-${ name }`, ownerReferences: [{ kind: 'DaemonSet', name: 'agent', controller: true }] },
  spec:     { nodeName: name, containers: [{ resources: { requests: { memory: '6Gi' } } }] },
});

it.each([
  ['DaemonSets leave too little room', ({ pods, nodes }) => pods.push(...nodes.map(daemonOn))],
  ['nothing tells the size of a node', ({ nodes }) => nodes.splice(0)],
  ['its priority is too low', ({ waiting }) => (waiting.spec.priority = -20)],
  [
    'it waits for a volume',
    ({ waiting }) => (waiting.status.conditions[0].message = '0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims.'),
  ],
  [
    'its volume is where no node is',
    ({ waiting }) => (waiting.status.conditions[0].message = '0/6 nodes are available: 6 node(s) had volume node affinity conflict.'),
  ],
])('does not advise it when %s', (_case, edit) => expect(offers(scaler(edit))).toEqual([]));

it('still advises it where the nodes beside its volume are full', () => {
  const message = '0/6 nodes are available: 4 Insufficient cpu, 2 node(s) had volume node affinity conflict.';

  expect(scaler(({ waiting }) => (waiting.status.conditions[0].message = message)).verdict).toBe('at-max');
});

it('knows that a maximum has just been raised, though the events are older', () => {
  const verdicts = pending(({ pool }) => (pool('workers').autoscalingMaxSize = 8)).map(({ verdict }) => verdict);

  expect(verdicts).toEqual(['never-fits', 'never-fits', 'will-grow']);
});

it('says that a scale-up falls short, as the autoscaler found later', () => {
  const [group] = diagnosisOf(situation(undefined, '03-scaling-up')).pending;

  expect(group).toMatchObject({ outlook: 'on-its-way', raises: [{ max: 5, count: 1 }] });
});

it('makes one row of a DaemonSet, and offers it no pool', () => {
  const onNode = (waiting, name) => ({
    ...waiting,
    metadata: daemonOn({ metadata: { name } }).metadata,
    spec:     {
      affinity: {
        nodeAffinity: {
          requiredDuringSchedulingIgnoredDuringExecution: {
            nodeSelectorTerms: [{ matchFields: [{ key: 'metadata.name', operator: 'In', values: [name] }] }],
          },
        },
      }
    },
  });
  const [agent] = pending(({ pods, waiting }) => pods.push(onNode(waiting, 'a'), onNode(waiting, 'b')));

  expect(agent).toMatchObject({ workload: { name: 'agent' }, count: 2, outlook: 'node-bound', fits: [] });
});

describe('in a made-up cluster', () => {
  const loadOn = ({ metadata: { name }, status }) => pod(`${ name }-load`, { on: name, cpu: status.allocatable.cpu });

  /** Its nodes are full. */
  function explain(pools, lists) {
    const snapshot = madeUp(pools, lists);

    return explainSnapshot({ ...snapshot, pods: [...snapshot.pods, ...snapshot.nodes.map(loadOn)] });
  }

  const only = (pools, lists) => explain(pools, lists).pending[0];
  const WEB = replicas(4, 'web', { cpu: '2' });
  const SMALL = declaring({ cpu: '4', memory: '8Gi' });

  it('offers the same maximum in each row and in the finding', () => {
    const { pending: rows, findings } = explain({ a: {} }, { pods: [...WEB, ...replicas(3, 'api', { cpu: '3' })] });

    expect([...rows.map(fixFor), findings[0].fix].map(({ edit }) => edit.max)).toEqual(['6', '6', '6']);
  });

  it('still offers more after a raise that is too small', () => {
    const { pending: [row], findings } = explain({ a: { max: 2 } }, { pods: WEB });

    expect([row.raises, findings[0].values.limit]).toMatchObject([[{ max: 3, count: 2 }], 'ahead']);
  });

  it('counts the nodes that are on their way', () => expect(only({ a: { wanted: 3, max: 3 } }, { pods: WEB }).verdict).toBe('coming'));

  it('raises a pool of a fixed size only if no other fits', () => {
    expect(offers(only({ fixed: { min: 1 }, a: {} }, { pods: WEB }))).toEqual([['a', 3]]);
    expect(offers(only({ fixed: { min: 1 }, a: { cpu: '1' } }, { pods: WEB }))).toEqual([['fixed', 3]]);
  });

  it('leads with the nearest pool, and names all that it lacks', () => {
    const pods = [pod('train-0', { nodeSelector: { gpu: 'yes' }, requests: { 'amd.com/gpu': '1' } })];
    const { fits: [nearest] } = only({ tainted: { taints: [{ key: 'x', effect: 'NoSchedule' }] }, plain: {} }, { pods });

    expect([nearest.pool.name, nearest.lacks]).toEqual(['plain', [
      { code: 'label', values: { label: 'gpu=yes' } },
      { code: 'resource', values: { resource: 'amd.com/gpu', wanted: '1', room: '0' } },
    ]]);
  });

  it.each([
    ['startup-taint.cluster-autoscaler.kubernetes.io/agent', {}, 'at-max'],
    ['node.cilium.io/agent-not-ready', { 'startup-taint': 'node.cilium.io/agent-not-ready' }, 'at-max'],
    ['node.cilium.io/agent-not-ready', {}, 'never-fits'],
  ])('a sample with the taint %s and flags %j gives %s', (key, flags, verdict) => {
    expect(only({ a: { taints: [{ key, effect: 'NoSchedule' }] } }, { pods: WEB, flags }).verdict).toBe(verdict);
  });

  it.each([
    ['a disk', { requests: { 'ephemeral-storage': '1Gi' } }, {}, 'undeclared'],
    ['a disk that is too small', { requests: { 'ephemeral-storage': '9Gi' } }, { 'ephemeral-disk': '1Gi' }, 'never-fits'],
    ['a GPU without its type', { requests: { 'nvidia.com/gpu': '1' } }, { 'gpu-count': '1' }, 'undeclared'],
    ['a GPU', { requests: { 'nvidia.com/gpu': '1' } }, { 'gpu-count': '1', 'gpu-type': 'nvidia.com/gpu' }, 'will-grow'],
    ['a zone', { nodeSelector: { [ZONE]: 'x' } }, {}, 'undeclared'],
    ['the room of kube-proxy', { cpu: '4' }, {}, 'never-fits'],
  ])('judges an empty pool for a pod that needs %s', (_needs, spec, more, verdict) => {
    const empty = { size: 0, max: 5, annotations: { ...SMALL, ...declaring(more) } };

    expect(only({ empty }, { pods: [pod('job-0', spec)] }).verdict).toBe(verdict);
  });

  it.each([
    ['1.32.0', 'at-max'],
    ['1.33.0', 'never-fits'],
  ])('in %s, a critical DaemonSet that the sample lacks gives %s', (version, verdict) => {
    const { spec } = pod('agent-0', { cpu: '3', priorityClassName: 'system-node-critical' });
    const daemonSets = [{ metadata: { name: 'agent', namespace: 'default' }, spec: { template: { spec } } }];

    expect(only({ a: {} }, { pods: WEB, daemonSets, version }).verdict).toBe(verdict);
  });

  it.each([
    ['resource-claims', { pods: [pod('a-0', { resourceClaims: [{ name: 'gpu' }] })] }],
    ['other-scheduler', { pods: [pod('a-0', { schedulerName: 'volcano' })] }],
    ['unread', { pods: [pod('a-0', mounting('data'))] }],
    ['unread', { pods: [pod('a-0', mounting('newer-than-the-list'))], persistentVolumeClaims: [] }],
    ['pods-unread', { pods: [pod('a-0', beside(podTerm('db', ZONE)))], onlyWaitingPods: true }],
    ['priority-class', { pods: [pod('a-0', { priorityClassName: 'high' })] }],
    ['disagrees', { pods: WEB, events: [eventOn('Pod', 'web-0', 'NotTriggerScaleUp', "pod didn't trigger scale-up: 2 Too many pods")] }],
  ])('is unknown, for %s (case %#)', (code, lists) => {
    const labels = { [ZONE]: 'x' };

    expect(only({ a: { max: 9, labels }, b: { max: 9, labels } }, lists))
      .toMatchObject({ verdict: 'unknown', doubts: [{ code }], raises: [] });
  });

  it.each([
    ['its flag', { flags: { 'cores-total': '0:6' } }],
    ['its event', { events: [statusEvent('MaxNodesTotalReached', 'Max total nodes in cluster reached: 1', minutesAgo(1))] }],
  ])('offers no maximum at a limit of the cluster, known from %s', (_source, lists) => {
    expect(only({ a: {} }, { pods: WEB, ...lists })).toMatchObject({ verdict: 'cluster-limit', raises: [] });
  });

  it('judges each pod of a StatefulSet by its own volume', () => {
    const claims = [boundClaim('data-0', ZONE, 'x'), boundClaim('data-1', ZONE, 'y')];
    const { pending: rows } = explain({ a: { max: 5, labels: { [ZONE]: 'x' } }, b: { labels: { [ZONE]: 'y' } } }, {
      pods:                   [0, 1].map((index) => pod(`db-${ index }`, { kind: 'StatefulSet', ...mounting(`data-${ index }`) })),
      persistentVolumes:      claims.flatMap(({ persistentVolumes }) => persistentVolumes),
      persistentVolumeClaims: claims.flatMap(({ persistentVolumeClaims }) => persistentVolumeClaims),
      events:                 [eventOn('Pod', 'db-1', 'NotTriggerScaleUp', "pod didn't trigger scale-up: 1 max node group size reached")],
    });

    expect(rows.map((row) => [row.pods, row.verdict, offers(row)]))
      .toEqual([[['db-0'], 'will-grow', []], [['db-1'], 'at-max', [['b', 2]]]]);
  });

  it('ignores the events of an earlier pod of the same name, and uses a node that has just arrived', () => {
    const [waiting, arrived] = [pod('db-0'), node('a-0')];
    const events = [eventOn(
      'Pod',
      'db-0',
      'NotTriggerScaleUp',
      "pod didn't trigger scale-up: 1 Too many pods",
      { lastTimestamp: minutesAgo(50) },
    )];

    waiting.metadata.creationTimestamp = minutesAgo(3);
    arrived.metadata.creationTimestamp = minutesAgo(1);
    expect(only({ a: { max: 5 } }, { pods: [waiting], events }).verdict).toBe('will-grow');
    expect(explainSnapshot(madeUp({ a: {} }, { pods: [waiting], nodes: [arrived] })).pending[0].verdict).toBe('has-room');
  });

  it('offers no maximum before it knows what DaemonSets take of a node', () => {
    expect(only({ a: {} }, { pods: WEB, onlyWaitingPods: true, withoutSamplePods: true }))
      .toMatchObject({ verdict: 'unknown', raises: [] });
  });

  it('promises no scale-up while the autoscaler is not running', () => {
    expect(only({ a: { max: 9 } }, { pods: WEB, recordedAt: minutesAgo(-60) }).verdict).toBe('halted');
  });
});

it('blames a paused autoscaler, and not the maximum', () => {
  const snapshot = situation(({ cluster }) => (cluster.metadata.annotations = { [PAUSED]: 'true' }), '04-at-max-with-pending-pods');
  const { findings, pending: rows } = diagnosisOf(snapshot);

  expect([codes(findings), rows.at(-1)]).toMatchObject([[], { verdict: 'halted', raises: [] }]);
});

it('gives each pod of a workload its own verdict', () => {
  const snapshot = situation(undefined, '03-scaling-up');
  const { pending: rows } = diagnosisOf(snapshot);
  const waiting = snapshot.pods.filter(isUnschedulable);
  const told = toldOf(waiting, snapshot.events, Date.parse(snapshot.recordedAt), false);

  expect(waiting.map((one) => workloadsWith([one], rows)[0].verdict).sort()).toEqual(['at-max', ...Array(6).fill('coming')]);
  expect(told).toMatchObject([{ outlook: 'on-its-way', count: 6, isContested: true }, { outlook: 'refused', count: 1 }]);
  expect(toldOf(waiting, snapshot.events, Infinity, false).map(({ outlook }) => outlook)).toEqual(['refused', 'undecided']);
});

it('does not take the architecture of an empty pool for a fact', () => {
  const empty = { size: 0, max: 2, annotations: declaring({ cpu: '4', memory: '8Gi' }) };
  const pods = [pod('build-0', { nodeSelector: { 'kubernetes.io/arch': 'arm64' } })];

  expect(explainSnapshot(madeUp({ empty }, { pods })).pending[0].verdict).toBe('undeclared');
});

describe('a node is not promised', () => {
  const busy = [pod('busy-0', { on: 'a-0', cpu: '3' }), pod('busy-1', { on: 'a-1', cpu: '3' })];
  const waitingOn = (pool = {}) => madeUp({ a: { size: 2, max: 9, ...pool } }, { pods: [...busy, pod('web-0', { cpu: '3' })] });
  const verdicts = (snapshot) => explainSnapshot(snapshot).pending[0].kinds.map(({ verdict, pods }) => `${ pods.length } ${ verdict }`);
  const unmet = (reason, message) => ({ conditions: [{ type: 'InfrastructureReady', status: 'False', reason, message }] });

  it.each([
    [{ failureMessage: 'quota exceeded' }, 'failing'],
    [unmet('InstanceProvisionFailed', 'InsufficientInstanceCapacity'), 'failing'],
    [unmet('WaitingForInfrastructure', '0 of 2 completed'), 'coming'],
  ])('by a machine that says %j, unless that is no failure', (status, verdict) => {
    const snapshot = waitingOn({ wanted: 3 });

    snapshot.machines.push({ metadata: { ...snapshot.machines[0].metadata, name: 'a-2', creationTimestamp: minutesAgo(1) }, status });
    expect(verdicts(snapshot)).toEqual([`1 ${ verdict }`]);
    expect(codes(explainSnapshot(snapshot).findings)).toEqual(verdict === 'failing' ? ['machines-failing'] : []);
  });

  it('by a young node whose machine is being deleted', () => {
    const snapshot = madeUp({ a: { size: 3 } }, { pods: [...busy, pod('web-0', { cpu: '3' })] });

    snapshot.machines[2].metadata.deletionTimestamp = minutesAgo(1);
    snapshot.nodes[2].metadata.creationTimestamp = minutesAgo(5);
    snapshot.nodes[2].status.conditions = [];
    expect([verdicts(snapshot), explainSnapshot(snapshot).nodes[2].fate]).toEqual([['1 will-grow'], 'removing']);
  });

  it('by an old report, where the count has been taken back', () => {
    const snapshot = { ...waitingOn({ wanted: 3 }), recordedAt: minutesAgo(-600) };

    snapshot.machineDeployments[0].spec.replicas = 2;
    expect(verdicts(snapshot)).toEqual(['1 halted']);
  });

  it('by an autoscaler that crashes as it starts', () => {
    const snapshot = waitingOn();

    snapshot.configMap.data.status = 'time: 2026-06-01 12:00:00 +0000 UTC\nautoscalerStatus: Initializing\n';
    snapshot.autoscalers[0].pod = { name: 'autoscaler-0', failure: 'CrashLoopBackOff', restarts: 30 };
    expect(verdicts(snapshot)).toEqual(['1 halted']);
  });
});
