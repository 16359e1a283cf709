import fc from 'fast-check';
import { statusEvent } from '../../../../../sandbox/fleet/tools';
import { recording } from '../../../../../sandbox/snapshot';
import { SEEDED } from '../../../../../tests/support/builders';
import { buildHistories, withSample } from './sizes';
import { parseEvent } from './parseEvent';
import { buildTimeline } from './timeline';

const WORDINGS = [
  ['max node group size reached', 'max-size'],
  ['max limit reached', 'max-size'],
  ['max cluster cpu, memory limit reached', 'cluster-limit'],
  ['exceeded quota: "cluster-wide", resources: cpu, memory', 'cluster-limit'],
  ['in backoff after failed scale-up', 'backoff'],
  ['not ready for scale-up', 'not-ready'],
  ['Insufficient nvidia.com/gpu', 'insufficient'],
  ['Too many pods', 'too-many-pods'],
  ["node(s) had taint {a: b}, that the pod didn't tolerate", 'taint'],
  ["node(s) had taints that the pod didn't tolerate", 'taint'],
  ['node(s) had untolerated taint {a: }', 'taint'],
  ['node(s) had untolerated taint(s)', 'taint'],
  ["node(s) didn't match node selector", 'node-selector'],
  ["node(s) didn't match Pod's node affinity", 'node-selector'],
  ["node(s) didn't match Pod's node affinity/selector", 'node-selector'],
  ['node(s) had volume node affinity conflict', 'volume-zone'],
  ["node(s) didn't match PersistentVolume's node affinity", 'volume-zone'],
  ['node(s) exceed max volume count', 'volume-limit'],
  ["node(s) didn't find available persistent volumes to bind", 'volume-claim'],
  ["node(s) didn't match pod affinity/anti-affinity rules", 'pod-affinity'],
  ["node(s) didn't satisfy existing pods anti-affinity rules", 'pod-affinity'],
  ["node(s) didn't match pod topology spread constraints (missing required label)", 'topology-spread'],
  ["node(s) didn't have free ports for the requested pod ports", 'host-port'],
  ['something new, with a comma', 'other'],
];

it('finds each cause and its count, in any order and after any prefix', () => {
  const prefix = fc.constantFrom("pod didn't trigger scale-up: ", "Pod didn't trigger scale-up (it wouldn't fit if a new node is added): ");
  const causes = fc.array(fc.tuple(fc.constantFrom(...WORDINGS), fc.integer({ min: 1, max: 999 })));

  fc.assert(
    fc.property(fc.constantFrom('', '(combined from similar events): '), prefix, causes, (burst, start, list) => {
      const message = burst + start + list.map(([[text], count]) => `${ count } ${ text }`).join(', ');

      expect(parseEvent({ message }).causes).toEqual(list.map(([[text, code], count]) => ({ code, count, text })));
    }),
    SEEDED,
  );
});

it('keeps the one cause that has no count', () => {
  expect(parseEvent({ message: "pod didn't trigger scale-up: 1 Too many pods, max total nodes in cluster reached" }).causes).toMatchObject([
    { count: 1 },
    { code: 'cluster-limit', count: null },
  ]);
});

it.each([
  [
    'pod triggered scale-up: [{a 0->1 (max: 5)} {b/c 2->4 (max: 9)}]',
    [
      { group: 'a', from: 0, to: 1 },
      { group: 'b/c', from: 2, to: 4 },
    ],
  ],
  ['Scale-up: group a size set to 3 instead of 0 (max: 4)', [{ group: 'a', from: 0, to: 3 }]],
  ['Scale-up: setting group a size to 2', [{ group: 'a', from: null, to: 2 }]],
  [undefined, []],
])('finds the resizes in %s', (message, resizes) => expect(parseEvent({ message }).resizes).toEqual(resizes));

it('merges the two events of a scale-up, but keeps an attempt that failed', () => {
  const events = [
    statusEvent('ScaledUpGroup', 'Scale-up: setting group a size to 2 instead of 1 (max: 4)', '2026-01-01T10:00:00Z'),
    statusEvent('ScaledUpGroup', 'Scale-up: group a size set to 2 instead of 1 (max: 4)', '2026-01-01T10:00:03Z'),
    statusEvent('ScaledUpGroup', 'Scale-up: setting group a size to 2 instead of 1 (max: 4)', '2026-01-01T10:30:00Z'),
    { ...statusEvent('Old', 'but repeated', '2026-01-01T09:00:00Z'), lastTimestamp: '2026-01-01T11:00:00Z' },
  ];

  expect(buildTimeline(events).map(({ message }) => message.slice(0, 17))).toEqual([
    'but repeated',
    'Scale-up: setting',
    'Scale-up: group a',
  ]);
});

it.each([
  ['in the same second', 'a size set to 2', '10:00:00', true],
  ['two minutes later', 'a size set to 2', '10:02:00', true],
  ['more than two minutes later', 'a size set to 2', '10:02:01', false],
  ['before it', 'a size set to 2', '09:59:59', false],
  ['of another size', 'a size set to 3', '10:00:01', false],
  ['of another group', 'b size set to 2', '10:00:01', false],
])('tells whether an attempt is confirmed by a success %s', (_when, resize, time, isConfirmed) => {
  const attempt = statusEvent('ScaledUpGroup', 'Scale-up: setting group a size to 2', '2026-01-01T10:00:00Z');
  const success = statusEvent('ScaledUpGroup', `Scale-up: group ${ resize }`, `2026-01-01T${ time }Z`);

  // A repeated event keeps its first name, which may be older than the attempt's.
  success.metadata.name = 'cluster-autoscaler-status.0';
  expect(buildTimeline([attempt, success])).toHaveLength(isConfirmed ? 1 : 2);
  expect(buildTimeline([success, attempt])).toHaveLength(isConfirmed ? 1 : 2);
});

it('dates a fall by the removal or the failure that explains it', () => {
  const { events, recordedAt } = recording('07-scaled-down', 'shop');
  const [workers, batch] = ['workers', 'batch'].map((pool) => `MachineDeployment/fleet-default/shop-${ pool }`);
  const now = [{ at: Date.parse(recordedAt), size: 1 }];
  const histories = buildHistories(
    buildTimeline(events),
    new Map([
      [workers, now],
      [batch, now],
    ]),
  );

  expect(histories.get(workers).steps).toMatchObject([
    { size: 1 },
    { size: 4 },
    { size: 1, at: Date.parse('2026-12-25T02:53:38Z'), reverted: false },
  ]);
  expect(histories.get(batch).steps.at(-1)).toMatchObject({ size: 1, at: Date.parse('2026-12-25T02:52:36Z'), reverted: true });
});

it('keeps only the ends of a run of equal sizes', () => {
  const samples = [1, 1, 1, 1, 2].reduce((seen, size, at) => withSample(seen, { at, size }), []);

  expect(samples.map(({ at }) => at)).toEqual([0, 3, 4]);
});
