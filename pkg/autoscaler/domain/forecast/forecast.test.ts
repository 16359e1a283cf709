import fc from 'fast-check';
import { editReport } from '../../../../sandbox/world/report';
import { SEEDED } from '../../../../tests/support/builders';
import { apartFrom, madeUp, pod, podTerm, replicas, spreadBy } from '../../../../tests/support/madeUp';
import { sum } from '../collections';
import { ZONE } from '../kube/selector';
import { forecast } from './forecast';

const sizes = ({ pools }) => Object.fromEntries(pools.map(({ group, to }) => [group, to]));
const WEB = { pod: pod('web-0', { cpu: '1', requests: { memory: '1Gi' } }), count: 10 };

it('fills the room that there is before it adds nodes, up to the maximum', () => {
  expect(forecast(madeUp({ a: { max: 2 } }), { add: [WEB] })).toEqual({
    pools:   [{ group: 'a', from: 1, to: 2, range: [2, 2] }],
    waiting: [{ pod: { namespace: 'default', name: 'web-0' }, count: 2, code: 'at-max', doubts: [] }],
  });
});

it('shrinks to a lower minimum, as far as the pods allow', () => {
  const snapshot = madeUp(
    { a: { size: 5, min: 5 } },
    { pods: [0, 1].map((index) => pod(`db-${ index }`, { on: `a-${ index }`, cpu: '3' })) },
  );

  expect([5, 3, 0].map((min) => sizes(forecast(snapshot, { bounds: { a: { min } } })).a)).toEqual([5, 3, 2]);
});

it.each([
  ['least-waste', { small: 4, large: 1 }],
  ['least-nodes', { small: 1, large: 2 }],
  ['most-pods,least-nodes', { small: 1, large: 2 }],
])('chooses a pool as the expander %s does', (expander, expected) => {
  const pools = { small: { min: 1, max: 9 }, large: { min: 1, max: 9, cpu: '64', memory: '128Gi' } };
  const busy = [pod('a-0', { on: 'small-0', cpu: '4' }), pod('b-0', { on: 'large-0', cpu: '64' })];

  expect(sizes(forecast(madeUp(pools, { pods: [...busy, ...replicas(10, 'web', { cpu: '1' })], flags: { expander } })))).toEqual(expected);
});

describe('of two pools of one machine size', () => {
  const busy = ['a', 'b'].map((pool) => pod(`busy-${ pool }`, { on: `${ pool }-0`, cpu: '4' }));

  function sizesWith(pools, waiting) {
    return sizes(forecast(madeUp(pools, { pods: [...busy, ...waiting], flags: { expander: 'most-pods' } })));
  }

  it('each packs up to its own maximum', () => {
    expect(sizesWith({ a: { min: 1, max: 2 }, b: { min: 1, max: 9 } }, replicas(3, 'web', { cpu: '3' }))).toEqual({ a: 1, b: 4 });
  });

  it('each packs only the pods that it takes', () => {
    const inZone = (zone) => ({ min: 1, max: 9, labels: { [ZONE]: zone } });
    const waiting = replicas(3, 'web', { cpu: '3', nodeSelector: { [ZONE]: 'y' } });

    expect(sizesWith({ a: inZone('x'), b: inZone('y') }, waiting)).toEqual({ a: 1, b: 4 });
  });

  it('each packs around its own DaemonSets', () => {
    const daemon = pod('logs-0', { on: 'a-0', kind: 'DaemonSet', cpu: '2' });
    const waiting = replicas(4, 'web', { cpu: '2' });

    expect(sizesWith({ a: { min: 1, max: 3 }, b: { min: 1, max: 3 } }, [daemon, ...waiting])).toEqual({ a: 1, b: 3 });
  });
});

it('gives each pod that avoids its kind a node', () => {
  const add = [{ pod: pod('db-0', apartFrom(podTerm('db'))), count: 6 }];

  expect(sizes(forecast(madeUp({ a: { max: 9 } }), { add }))).toEqual({ a: 6 });
});

it('grows each zone in turn for pods that spread', () => {
  const inZone = (zone) => ({ max: 9, labels: { [ZONE]: zone } });
  const add = [{ pod: pod('web-0', { cpu: '3', ...spreadBy('web', ZONE) }), count: 2 }];

  expect(sizes(forecast(madeUp({ a: inZone('x'), b: inZone('y') }), { add }))).toEqual({ a: 1, b: 1 });
});

it('does not know the size of a pool where it cannot judge a pod', () => {
  const { pools, waiting } = forecast(madeUp({ a: { max: 9 } }), { add: [{ pod: pod('job-0', { schedulerName: 'volcano' }), count: 1 }] });

  expect([pools[0].to, waiting]).toMatchObject([null, [{ code: 'unknown', doubts: [{ code: 'other-scheduler' }] }]]);
});

it('refuses bounds for a group that does not exist', () => {
  expect(() => forecast(madeUp({ a: {} }), { bounds: { b: { max: 1 } } })).toThrow('no group named b');
});

it('accounts for every pod, stays within the bounds, and leaves the snapshot as it was', () => {
  const cases = fc.record({ count: fc.nat(60), millicores: fc.integer({ min: 2001, max: 4000 }), max: fc.integer({ min: 1, max: 40 }) });

  fc.assert(fc.property(cases, ({ count, millicores, max }) => {
    const snapshot = madeUp({ a: { min: 1, max } });
    const before = JSON.stringify(snapshot);
    const { pools: [{ to }], waiting } = forecast(snapshot, { add: [{ pod: pod('web-0', { cpu: `${ millicores }m` }), count }] });

    expect([to, sum(waiting.map((left) => left.count))]).toEqual([Math.max(Math.min(count, max), 1), Math.max(count - max, 0)]);
    expect(JSON.stringify(snapshot)).toBe(before);
  }), { ...SEEDED, numRuns: 50 });
});

it.each([{ min: -1 }, { max: 1.5 }, { min: 3, max: 2 }, { max: 'many' }])('refuses the bounds %j', (bounds) => {
  expect(() => forecast(madeUp({ a: {} }), { bounds: { a: bounds } })).toThrow('not two whole numbers in order');
});

it.each(['-1', 'lots'])('refuses a request of %s', (cpu) => {
  expect(() => forecast(madeUp({ a: {} }), { add: [{ pod: pod('web-0', { cpu }), count: 1 }] })).toThrow(`requests ${ cpu } of cpu`);
});

it('moves a size into new bounds, and counts the pods that then have no node', () => {
  const snapshot = madeUp({ a: { size: 3 } }, { pods: [0, 1, 2].map((index) => pod(`db-${ index }`, { on: `a-${ index }`, cpu: '3' })) });

  expect(forecast(snapshot, { bounds: { a: { max: 1 } } })).toMatchObject({
    pools:   [{ from: 3, to: 1 }],
    waiting: [{ count: 2, code: 'at-max' }],
  });
  expect(forecast(snapshot, { bounds: { a: { min: 5, max: 6 } } }))
    .toEqual({ pools: [{ group: 'a', from: 3, to: 5, range: [5, 5] }], waiting: [] });
});

it('preempts nothing where evicting lower pods would not make room', () => {
  const pods = [pod('big-0', { on: 'a-0', cpu: '3500m' }), pod('spare-0', { on: 'a-0', priority: -1 })];

  expect(sizes(forecast(madeUp({ a: { max: 9 } }, { pods }), { add: [WEB] }))).toEqual({ a: 4 });
});

it.each([-1, 1.5, NaN, 1e6, 'ten'])('refuses a count of %s', (count) => {
  expect(() => forecast(madeUp({ a: {} }), { add: [{ ...WEB, count }] })).toThrow('not a whole number');
});

it.each([
  ['limits as its requests', { containers: [{ resources: { limits: { cpu: '3' } } }] }],
  ['the host network’s ports', { hostNetwork: true, containers: [{ ports: [{ containerPort: 80 }] }] }],
])('gives a new pod %s', (_default, spec) => {
  expect(sizes(forecast(madeUp({ a: { max: 9 } }), { add: [{ pod: { metadata: { name: 'new' }, spec }, count: 3 }] }))).toEqual({ a: 3 });
});

it('does not know what becomes of new pods where the others were not read', () => {
  expect(forecast(madeUp({ a: { size: 2 } }, { onlyWaitingPods: true }), { add: [WEB] }))
    .toMatchObject({ pools: [{ to: null }], waiting: [{ code: 'unknown', doubts: [{ code: 'pods-unread' }] }] });
});

it('keeps no node for new expendable pods', () => {
  expect(sizes(forecast(madeUp({ a: { size: 2 } }), { add: [{ pod: pod('spare-0', { cpu: '3', priority: -20 }), count: 2 }] })))
    .toEqual({ a: 0 });
});

it.each([['false', 1], ['true', 4]])('with --enforce-node-group-min-size=%s, a pool below its minimum gets %i', (enforced, a) => {
  const snapshot = madeUp({ a: { min: 4, max: 9 } }, { flags: { 'enforce-node-group-min-size': enforced } });

  expect(sizes(forecast(snapshot))).toEqual({ a });
});

it('grows nothing while the cluster is unhealthy', () => {
  const snapshot = madeUp({ a: { max: 9 } });

  editReport(snapshot.configMap, ({ clusterWide }) => (clusterWide.health.status = 'Unhealthy'));
  expect(forecast(snapshot, { add: [WEB] })).toMatchObject({ pools: [{ to: 1 }], waiting: [{ count: 6, code: 'unhealthy' }] });
});
