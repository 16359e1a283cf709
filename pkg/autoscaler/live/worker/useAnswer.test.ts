import { effectScope, shallowRef } from 'vue';
import { until } from '@vueuse/core';
import { madeUp, pod } from '../../../../tests/support/madeUp';
import { describeSnapshot } from '../../domain/state/describe';
import { Answerer } from './answerer';
import { ANSWERS } from './answers';
import { useAnswer } from './useAnswer';

const CLUSTER = { id: 'fleet-default/shop', managementId: 'c-1', object: { metadata: {} } };

jest.mock('../polling/thePoller', () => ({ keyOf: (cluster) => cluster.id }));

let scope;

function asking(first) {
  const snapshot = shallowRef(first);

  scope = effectScope();
  const answered = scope.run(() =>
    useAnswer(CLUSTER, 'nodes', () => ({ autoscaling: describeSnapshot(snapshot.value), snapshot: snapshot.value, detail: null })));

  return { snapshot, answered, next: () => until(answered).changed() };
}

const withPods = (...pods) => madeUp({ a: { size: 2 } }, { pods });
const verdicts = ({ answer }) => answer.map(({ verdict }) => verdict);

afterEach(() => {
  scope.stop();
  jest.restoreAllMocks();
});

it('follows pods that come and go, and skips a question that a newer one has replaced', async() => {
  const work = jest.spyOn(ANSWERS, 'nodes');
  const { snapshot, answered, next } = asking(withPods(pod('web-0', { on: 'a-0', cpu: '3' })));

  await next();
  expect(verdicts(answered.value)).toEqual(['kept', 'removable']);
  snapshot.value = withPods();
  snapshot.value = withPods(pod('web-1', { on: 'a-1', cpu: '3' }));
  await next();
  expect([verdicts(answered.value), work.mock.calls.length]).toEqual([['removable', 'kept'], 2]);
});

it('works nothing out again for a poll that brings the same', async() => {
  const [work, receive] = [jest.spyOn(ANSWERS, 'nodes'), jest.spyOn(Answerer.prototype, 'receive')];
  const { snapshot, next } = asking(withPods(pod('web-0', { on: 'a-0' })));
  const questions = () => receive.mock.calls.filter(([message]) => message.topic).length;

  await next();
  snapshot.value = withPods(pod('web-0', { on: 'a-0' }));
  while (questions() < 2) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  expect(work).toHaveBeenCalledTimes(1);
});

it('shows an error in place of the old answer, and recovers', async() => {
  const { snapshot, answered, next } = asking(withPods());

  await next();
  snapshot.value = { ...withPods(), daemonSets: [{ metadata: { name: 'logs', namespace: 'ops' }, spec: {} }] };
  await next();
  expect(answered.value).toMatchObject({ answer: null, error: expect.stringContaining('ops/logs') });
  snapshot.value = withPods();
  await next();
  expect(verdicts(answered.value)).toEqual(['removable', 'removable']);
});
