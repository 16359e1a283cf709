// What the rehearsal says of a drain, beside what the eviction API does.
import { rehearse } from '../../pkg/autoscaler/domain';
import { keepRoom } from '../../pkg/autoscaler/domain/capacity/spare';
import { isPlaceholder } from '../../pkg/autoscaler/domain/kube/placeholders';
import { simulated } from '../support/builders';
import { budget, newNamespace, workload } from './workloads';

it.each([
  ['a budget of 0', [budget({ minAvailable: 3 })], false, 429],
  ['a budget that recovers', [budget({ minAvailable: 2 })], false, 201],
  ['two budgets', [budget({ minAvailable: 1 }), budget({ minAvailable: 1 }, 'other')], false, 500],
  ['an unready pod, whose budget is met', [budget({ minAvailable: 2 })], true, 201],
  ['an unready pod, whose budget is not met', [budget({ minAvailable: 3 })], true, 429],
  ['an unready pod that may always go', [budget({ minAvailable: 3, unhealthyPodEvictionPolicy: 'AlwaysAllow' })], true, 201],
])('the first drain under %s', async(_case, budgets, isUnready, status) => {
  const space = await newNamespace();
  const first = async() => (await space.pods()).find(({ spec }) => spec.nodeName === 'a-0');

  space.apply([workload('Deployment', 3)]);
  await space.settle(3);
  // Only now: when a pod changes, the controller counts anew for just one of its budgets.
  space.apply(budgets);
  await space.settle(3);
  if (isUnready) {
    await space.setReady(await first(), 'False');
    await space.settle(2);
  }
  const { steps } = rehearse(await space.snapshot(['a-0', 'a-1', 'a-2', 'a-3']), { group: 'a' });

  expect([steps[0].outcome, await space.evict(await first())]).toEqual([status === 201 ? 'done' : 'hangs', status]);
  if (status === 201 && !isUnready) {
    const second = (await space.pods()).find(({ spec }) => spec.nodeName === 'a-1');

    await space.settle(3);
    expect([steps[1].outcome, await space.evict(second)]).toEqual(['done', 201]);
  }
});

it('placeholders are accepted as they are copied, and are then recognised', async() => {
  const space = await newNamespace();

  space.apply([workload('Deployment', 1, {}, { containers: [{ name: 'main', image: 'app', resources: { requests: { cpu: '1' } } }] })]);
  await space.settle(1);
  space.apply(keepRoom(simulated(await space.snapshot()), { kind: 'Deployment', namespace: space.name, name: 'app' }, 2).manifests);
  await space.settle(3);
  expect((await space.pods()).filter(isPlaceholder)).toHaveLength(2);
});
