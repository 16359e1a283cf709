import { effectScope, nextTick, ref } from 'vue';
import { useSteps } from './useSteps';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function start() {
  const [input, scope, begun] = [ref(1), effectScope(), []];

  function* slowly(value) {
    begun.push(value);
    jest.advanceTimersByTime(20);
    yield;

    return value;
  }

  return { input, scope, begun, result: scope.run(() => useSteps(() => slowly(input.value))) };
}

it('finishes a pass before it starts the next, and skips those that are out of date by then', async() => {
  const { input, begun, result } = start();

  for (const value of [2, 3]) {
    input.value = value;
    await nextTick();
  }
  expect([begun, result.value]).toEqual([[1], null]);
  await jest.advanceTimersToNextTimerAsync();
  expect(begun).toEqual([1, 3]);
  await jest.runAllTimersAsync();
  expect(result.value).toBe(3);
});

it('stops with its scope', async() => {
  const { scope, result } = start();

  scope.stop();
  await jest.runAllTimersAsync();
  expect(result.value).toBeNull();
});
