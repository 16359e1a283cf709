import { editReport } from '../../../../../sandbox/world/report';
import { codes, diagnosisOf, situation } from '../../../../../tests/support/builders';
import { helpedByRaising, maxToFit, raiseAdvice } from './raising';

const pending = (edit) => diagnosisOf(
  situation((snapshot) => {
    edit?.({ ...snapshot, waiting: snapshot.pods.find(({ metadata }) => metadata.name === 'scaler-cxw95') });
  }, '04-at-max-with-pending-pods'),
).pending;
const scaler = (edit) => pending(edit).find(({ workload }) => workload.name === 'scaler');

it('advises a higher maximum for scaler, but not for huge or gpu', () => {
  expect(pending().map((group) => [group.workload.name, helpedByRaising(group)?.pool.name, codes(group.fits)])).toEqual([
    ['gpu', undefined, ['selector', 'taint']],
    ['huge', undefined, ['too-small', 'taint']],
    ['scaler', 'workers', ['at-max', 'taint']],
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

  expect([group.count, maxToFit(helpedByRaising(group).pool, [group])]).toEqual([500, 254]);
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
])('does not advise it when %s', (_case, edit) => expect(helpedByRaising(scaler(edit))).toBeUndefined());

it('still advises it where the nodes beside its volume are full', () => {
  const message = '0/6 nodes are available: 4 Insufficient cpu, 2 node(s) had volume node affinity conflict.';

  expect(raiseAdvice(scaler(({ waiting }) => (waiting.status.conditions[0].message = message)))).toBe('helps');
});

it('does not call a maximum useless that has just been raised', () => {
  expect(pending(({ pool }) => (pool('workers').autoscalingMaxSize = 8)).map(raiseAdvice)).toEqual(['useless', 'useless', 'has-room']);
});

it('tells pods that were refused while the pool grows to its maximum from those that it grows for', () => {
  const growing = (lastGrew) => scaler(({ configMap, events, recordedAt }) => {
    editReport(configMap, ({ nodeGroups }) => (nodeGroups.at(-1).scaleUp.status = 'InProgress'));
    events.filter(({ reason }) => lastGrew && reason === 'ScaledUpGroup').forEach((event) => (event.lastTimestamp = recordedAt));
  });

  expect([false, true].map(growing).map((group) => [group.outlook, raiseAdvice(group)])).toEqual([
    ['refused', 'helps'],
    ['on-its-way', 'has-room'],
  ]);
});

it('says that a scale-up falls short where only some of the pods were refused', () => {
  const withoutRefusals = (snapshot) => (snapshot.events = snapshot.events.filter(({ reason }) => reason !== 'NotTriggerScaleUp'));

  expect([undefined, withoutRefusals].flatMap((edit) => diagnosisOf(situation(edit, '03-scaling-up')).pending)).toMatchObject([
    { outlook: 'on-its-way', fallsShort: true },
    { outlook: 'on-its-way', fallsShort: false },
  ]);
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
