import { recording } from '../../../../sandbox/snapshot';
import { madeUp, minutesAgo, node, NOW, pod } from '../../../../tests/support/madeUp';
import { standingOf } from '../fleet/fleet';
import { describeSnapshot } from './describe';

const since = (minutes, options = {}) => {
  const made = pod('web-0', options);

  return { ...made, status: { conditions: [{ ...made.status.conditions[0], lastTransitionTime: minutesAgo(minutes) }] } };
};

it.each([
  ['a pod has waited three minutes', { max: 5 }, [since(3)], 'pods-waiting', 'attention'],
  ['that, and a pool is at its maximum', { max: 1 }, [since(3)], 'at-max', 'attention'],
  ['that, but the pool is fixed', { min: 1, max: 1 }, [since(3)], 'pods-waiting', 'attention'],
  ['a pool is at its maximum, and nothing waits', { max: 1 }, [], 'at-max', 'fine'],
  ['a pod has waited one minute', { max: 5 }, [since(1)], 'steady', 'fine'],
  ['an expendable pod waits', { max: 5 }, [since(3, { priority: -100 })], 'steady', 'fine'],
  ['a DaemonSet’s pod waits', { max: 5 }, [since(3, { kind: 'DaemonSet' })], 'steady', 'fine'],
])('where %s', (_case, a, pods, state, standing) => {
  const autoscaling = describeSnapshot(madeUp({ a }, { pods }));

  expect([autoscaling.state, standingOf({ autoscaling, trouble: null, gaps: [] })]).toEqual([state, standing]);
});

it.each([['03-scaling-up', 'scaling-up'], ['05-backoff-after-timeout', 'backoff']])('%s outranks waiting pods', (file, state) => {
  const snapshot = recording(file, 'shop');

  snapshot.pods.push(since(60 * 24 * 400));
  expect(describeSnapshot(snapshot)).toMatchObject({ state, waiting: { count: expect.any(Number) } });
});

it.each([[null, 'karpenter'], [undefined, 'checking']])('with Karpenter’s nodes and the report %s, the state is %s', (configMap, state) => {
  const nodes = [node('a', { labels: { 'karpenter.sh/nodepool': 'default' } })];

  expect(describeSnapshot({ recordedAt: NOW, configMap, nodes }).state).toBe(state);
});
