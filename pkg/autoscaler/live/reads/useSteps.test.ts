import { effectScope, nextTick, ref } from 'vue';
import { useSteps } from './useSteps';

let now = 0;

beforeEach(() => {
  jest.useFakeTimers();
  jest.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(async() => {
  await jest.runAllTimersAsync();
  jest.restoreAllMocks();
  jest.useRealTimers();
});

function start(stepMs = 20, options = {}) {
  const [input, scope, begun] = [ref(1), effectScope(), []];

  function* slowly(value) {
    begun.push(value);
    now += stepMs;
    yield;

    return value;
  }

  return { input, scope, begun, result: scope.run(() => useSteps(() => slowly(input.value), options)) };
}

it('finishes a pass before it starts the next, and skips those that are out of date by then', async() => {
  const { input, begun, result } = start();

  for (const value of [2, 3]) {
    input.value = value;
    await nextTick();
  }
  expect([begun, result.value]).toEqual([[1], null]);
  await jest.runAllTimersAsync();
  expect([begun, result.value]).toEqual([[1, 3], 3]);
});

it('finishes short work at once, and leaves what no longer fits in the slice to another task', async() => {
  const pieces = [start(10), start(10), start(10)];

  expect(pieces.map(({ begun, result }) => [begun.length, result.value])).toEqual([[1, 1], [1, null], [0, null]]);
  await jest.runAllTimersAsync();
  expect(pieces.map(({ result }) => result.value)).toEqual([1, 1, 1]);
});

it.each([
  ['keeps to its share of the time', 100, 300],
  ['rests no more than five seconds', 3_600_000, 5000],
])('%s', async(_name, workMs, restMs) => {
  const { input, begun, result } = start(workMs, { share: 1 / 4 });

  input.value = 2;
  await jest.advanceTimersByTimeAsync(restMs - 10);
  expect([begun, result.value]).toEqual([[1], 1]);
  await jest.advanceTimersByTimeAsync(20);
  expect([begun, result.value]).toEqual([[1, 2], 2]);
});

it('leaves no timer when its scope ends during a rest', async() => {
  const { scope } = start(100, { share: 1 / 4 });

  await jest.advanceTimersByTimeAsync(10);
  expect(jest.getTimerCount()).toBe(1);
  scope.stop();
  expect(jest.getTimerCount()).toBe(0);
});

it('stops with its scope', async() => {
  const { scope, result } = start();

  scope.stop();
  await jest.runAllTimersAsync();
  expect(result.value).toBeNull();
});
