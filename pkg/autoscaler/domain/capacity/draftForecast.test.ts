import { simulated } from '../../../../tests/support/builders';
import { madeUp, minutesAgo, pod, replicas } from '../../../../tests/support/madeUp';
import { reviewDraft } from '../scaling/review';
import { describeSnapshot } from '../state/describe';
import { forecastDraft } from './draftForecast';

function after(snapshot, edit) {
  const autoscaling = describeSnapshot(snapshot);
  const [{ id }] = autoscaling.configuredPools;

  const { values } = reviewDraft(autoscaling.configuredPools, { [id]: edit }).find((review) => review.pool.id === id);

  return forecastDraft(simulated(snapshot), { [id]: values });
}

const oneOnEach = (cpus) => cpus.map((cpu, index) => pod(`db-${ index }`, { on: `a-${ index }`, cpu }));

it('grows to a higher maximum, and counts the waiting pods that it helps', () => {
  const snapshot = madeUp({ a: { min: 1 } }, { pods: [...oneOnEach(['4']), ...replicas(12, 'web', { cpu: '1' })] });

  expect(after(snapshot, { max: '3' })).toMatchObject({ pools: [{ to: 3 }], waiting: { total: 12, placed: 8, unknown: 0 } });
});

it('names the nodes that a lower minimum or a higher threshold lets go', () => {
  const pods = oneOnEach(['100m', '2400m', '1']);

  expect(after(madeUp({ a: { size: 3, min: 3 } }, { pods }), { min: '2' }).removable).toEqual([expect.stringMatching(/a-[02]/)]);
  expect(['0.5', '0.7'].map((threshold) => {
    const snapshot = madeUp({ a: { size: 2, min: 1, cpu: '10' } }, {
      pods: [...oneOnEach(['5500m']), pod('big-0', { on: 'a-1', cpu: '4', kind: 'Custom' })],
    });

    return after(snapshot, { threshold }).removable;
  })).toEqual([[], ['a-0']]);
});

it('removes the oldest machines for a lower maximum, and counts the pods with nowhere to run', () => {
  const bare = { ...pod('shell', { on: 'a-2' }), metadata: { name: 'shell', namespace: 'default' } };
  const snapshot = madeUp({ a: { size: 3, min: 1 } }, { pods: [...oneOnEach(['3', '500m', '2']), bare] });

  snapshot.nodes.forEach(({ metadata }, index) => (metadata.creationTimestamp = minutesAgo(index + 1)));
  snapshot.machineDeployments[0].spec.deletion = { order: 'Oldest' };

  expect(after(snapshot, { max: '1', count: '1' })).toMatchObject({
    pools:     [],
    displaced: { total: 2, placed: 1 },
    lost:      1,
    isGuessed: false,
  });
});

it('says that a higher count is taken back where nothing needs it', () => {
  const snapshot = madeUp({ a: { min: 1, max: 9 } }, { pods: oneOnEach(['3']) });

  expect(after(snapshot, { count: '4' }).pools).toMatchObject([{ pool: { wanted: 4 }, to: 1 }]);
});

it.each([
  ['the newest', { strategy: { rollingUpdate: { deletePolicy: 'Newest' } } }, {}, { displaced: { placed: 0 }, isGuessed: false }],
  ['one that is marked', {}, { 'cluster.x-k8s.io/delete-machine': '' }, { displaced: { placed: 0 }, isGuessed: false }],
  ['a random one, and says so', {}, {}, { isGuessed: true }],
])('removes %s', (_which, spec, annotations, expected) => {
  const pinned = pod('pinned-0', { on: 'a-1', nodeSelector: { 'kubernetes.io/hostname': 'a-1' } });
  const snapshot = madeUp({ a: { size: 2, min: 1 } }, { pods: [...oneOnEach(['1']), pinned] });

  snapshot.nodes.forEach(({ metadata }, index) => (metadata.creationTimestamp = minutesAgo(9 - index)));
  Object.assign(snapshot.machineDeployments[0].spec, spec);
  Object.assign(snapshot.machines[1].metadata, { annotations });

  expect(after(snapshot, { count: '1' })).toMatchObject(expected);
});

it('counts expendable pods that lose their machine', () => {
  const pods = [...replicas(3, 'batch', { on: 'a-0', cpu: '1', priority: -100 }), pod('big-0', { on: 'a-1', cpu: '4' })];

  expect(after(madeUp({ a: { size: 2, min: 1 } }, { pods }), { count: '1' }).displaced).toMatchObject({ total: 3, placed: 0 });
});

it('gives waiting pods the machines that are added to a pool by hand', () => {
  const snapshot = madeUp({ a: { min: 1 } }, { pods: [...oneOnEach(['4']), ...replicas(8, 'web', { cpu: '1' })] });

  expect(after(snapshot, { enabled: false, count: '3' })).toMatchObject({ pools: [], waiting: { total: 8, placed: 8 } });
});
