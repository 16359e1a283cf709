import { editReport } from '../../../../sandbox/world/report';
import { madeUp } from '../../../../tests/support/madeUp';
import { DAY, HOUR } from '../kube/duration';
import { describeSnapshot } from '../state/describe';
import { evidenceFor } from './evidence';
import { explainLateStart } from './metrics';
import { periodOf, timesIn } from './ranges';

const period = periodOf('30d', 100 * DAY);
const times = timesIn(period);

/** `at(index)` gives nodes of 4 cores, the share that is requested, and the cores that waiting pods ask for. */
function metricsOf(at, whileWaiting = []) {
  const column = (valueOf) => times.map((_, index) => (at(index) ? valueOf(...at(index)) : null));
  const amounts = (valueOf) => ({ cpu: column(valueOf), memory: column(valueOf) });

  return {
    period,
    times,
    whileWaiting,
    nodes:           column((nodes) => nodes),
    pools:           new Map(),
    allocatable:     amounts((nodes) => 4 * nodes),
    requested:       amounts((nodes, share) => 4 * nodes * share),
    waitingRequests: amounts((_nodes, _share, waiting = 0) => waiting),
  };
}

const ONE_POOL = { a: { size: 6, min: 6, max: 9 } };
const evidence = (metrics, pools = ONE_POOL) => evidenceFor(metrics, describeSnapshot(madeUp(pools)))[0];
const busyOnce = (index) => (index === 200 ? [9, 0.95, 10] : [7, 0.6]);

it('offers a maximum with room for the pods that waited at the present one', () => {
  expect(evidence(metricsOf(busyOnce, [{ size: 9, ms: 2 * HOUR }, { size: 7, ms: HOUR }])))
    .toMatchObject({ peak: { size: 9, at: times[200] }, atMaxWaiting: 2 * HOUR, atMinIdle: 0, covered: 30 * DAY, offer: { max: 12 } });
});

it('offers a lower minimum where the pool mostly sat idle at the present one', () => {
  expect(evidence(metricsOf((index) => (index % 4 ? [6, 0.3] : [8, 0.7])))).toMatchObject({ atMinIdle: 22.5 * DAY, offer: { min: 3 } });
});

it.each([
  ['pods waited only briefly', metricsOf(busyOnce, [{ size: 9, ms: HOUR / 2 }]), ONE_POOL],
  ['pods waited all the time', metricsOf(busyOnce, [{ size: 9, ms: 2 * HOUR }, { size: 7, ms: 29 * DAY }]), ONE_POOL],
  ['there are two days of data', metricsOf((index) => index >= 224 && [6, 0.1]), ONE_POOL],
  ['the pool was busy at its minimum', metricsOf(() => [6, 0.55]), ONE_POOL],
  ['the pool is fixed', metricsOf(() => [6, 0.1]), { a: { size: 6, min: 6 } }],
  ['nothing tells which pool a node was in', metricsOf(() => [6, 0.1]), { a: { size: 3, min: 3, max: 9 }, b: { size: 3, min: 3, max: 9 } }],
])('offers nothing where %s', (_case, metrics, pools) => expect(evidence(metrics, pools).offer).toBeNull());

it('knows neither time without its metric', () => {
  const metrics = { ...metricsOf(() => [6, 0.1], null), requested: { cpu: [], memory: [] } };

  expect(evidence(metrics)).toMatchObject({ atMaxWaiting: null, atMinIdle: null, offer: null });
});

it.each([
  ['10d', 'retention'],
  ['1w3d or 50GiB', 'retention'],
  ['1y', 'begins-late'],
  ['50GiB', 'begins-late'],
  [undefined, 'begins-late'],
])(
  'explains a late start with a retention of %s',
  (retention, code) => expect(explainLateStart(0, period, retention).code).toBe(code),
);

it('does not blame a pool that was at its maximum all along, while pods waited for another', () => {
  const pools = { gpu: { size: 1, max: 1 }, web: { size: 6, min: 2, max: 20 } };
  const [gpu, web] = ['gpu', 'web'].map((name) => `MachineDeployment/default/${ name }`);
  const metrics = {
    ...metricsOf(() => [7, 0.6, 8], [{ group: gpu, size: 1, ms: 5 * HOUR }]),
    pools: new Map([[gpu, times.map(() => 1)], [web, times.map(() => 6)]]),
  };

  expect(evidenceFor(metrics, describeSnapshot(madeUp(pools)))[1]).toMatchObject({ atMaxWaiting: 5 * HOUR, offer: null });
});

it('does not take busy workers for idle because the control plane is', () => {
  const snapshot = madeUp({ a: { size: 3, min: 3, max: 9 } });

  editReport(snapshot.configMap, ({ clusterWide }) => (clusterWide.health.nodeCounts.registered.total = 6));

  expect(evidenceFor(metricsOf(() => [6, 10 / 24]), describeSnapshot(snapshot))).toMatchObject([{ min: 6, atMinIdle: 0, offer: null }]);
});
