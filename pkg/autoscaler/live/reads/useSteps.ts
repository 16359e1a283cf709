import { type ShallowRef, onScopeDispose, shallowRef, watch } from 'vue';
import type { Steps } from '../../domain/steps';

const SLICE_MS = 16;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/**
 * The result of long work, done in slices so that the page can paint in between. Null until there is one.
 * Work that has begun is finished before newer work starts: on a large cluster, each poll would otherwise restart it.
 */
export function useSteps<Result>(work: () => Steps<Result> | null): ShallowRef<Result | null> {
  const result = shallowRef<Result | null>(null);
  let next: Steps<Result> | null = null;
  let isRunning = false;
  let isDisposed = false;

  async function run(steps: Steps<Result>): Promise<void> {
    let sliceEnd = performance.now() + SLICE_MS;
    let step = steps.next();

    while (!step.done) {
      if (performance.now() > sliceEnd) {
        await nextTask();
        sliceEnd = performance.now() + SLICE_MS;
      }
      if (isDisposed) {
        return;
      }
      step = steps.next();
    }
    result.value = step.value;
  }

  async function runAll(): Promise<void> {
    isRunning = true;
    try {
      while (next) {
        const steps = next;

        next = null;
        await run(steps);
      }
    } finally {
      isRunning = false;
    }
  }

  onScopeDispose(() => {
    isDisposed = true;
    next = null;
  });
  watch(work, (steps) => {
    next = steps;

    return isRunning || runAll();
  }, { immediate: true });

  return result;
}
