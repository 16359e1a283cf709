import { madeUp, minutesAgo, pod, replicas } from '../../../../tests/support/madeUp';
import { reviewDraft } from '../scaling/review';
import { describeSnapshot } from '../state/describe';
import { finish } from '../steps';
import { forecastDraft } from './draftForecast';

function after(snapshot, edit) {
  const autoscaling = describeSnapshot(snapshot);
  const [{ id }] = autoscaling.configuredPools;

  return finish(forecastDraft(autoscaling, snapshot, reviewDraft(autoscaling.configuredPools, { [id]: edit })));
}

const oneOnEach = (cpus) => cpus.map((cpu, index) => pod(`db-${ index }`, { on: `a-${ index }`, cpu }));

it('grows to a higher maximum, and counts the waiting pods that it helps', () => {
  const snapshot = madeUp({ a: { min: 1 } }, { pods: [...oneOnEach(['4']), ...replicas(12, 'web', { cpu: '1' })] });

  expect(after(snapshot, { max: '3' })).toMatchObject({ pools: [{ to: 3 }], waiting: { total: 12, placed: 8, unknown: 0 } });
});

it('names the nodes that a lower minimum or a higher threshold lets go', () => {
  const pods = oneOnEach(['100m', '2400m', '1']);

  expect(after(madeUp({ a: { size: 3, min: 3 } }, { pods }), { min: '2' }).removable).toEqual(['a-0']);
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

  expect(after(snapshot, { max: '1', count: '1' })).toMatchObject({ pools: [], displaced: { total: 2, placed: 1 }, lost: 1 });
});

it('says that a higher count is taken back where nothing needs it', () => {
  const snapshot = madeUp({ a: { min: 1, max: 9 } }, { pods: oneOnEach(['3']) });

  expect(after(snapshot, { count: '4' }).pools).toMatchObject([{ pool: { wanted: 4 }, to: 1 }]);
});
