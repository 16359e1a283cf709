import { type ShallowRef, onScopeDispose, shallowRef, watch } from 'vue';
import type { Steps } from '../../domain/steps';

const SLICE_MS = 16;
/** A pass can seem to have taken hours, if the computer slept during it. */
const LONGEST_REST_MS = 5000;

/** One for all work, since a poll sets off several pieces of it in the same task. */
let sliceEnd: number | undefined;

function isSliceOver(): boolean {
  if (sliceEnd === undefined) {
    sliceEnd = performance.now() + SLICE_MS;
    setTimeout(() => (sliceEnd = undefined));
  }

  return performance.now() > sliceEnd;
}

async function nextSlice(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  sliceEnd = undefined;
}

/**
 * The result of long work, done in slices so that the page can paint in between. Null until there is one.
 * Work that has begun is finished before newer work starts: on a large cluster, each poll would otherwise restart it.
 * A dozen polls would still keep the page busy without a break, so it rests enough to take only its `share` of the time.
 */
export function useSteps<Result>(work: () => Steps<Result> | null, { share = 1 } = {}): ShallowRef<Result | null> {
  const result = shallowRef<Result | null>(null);
  let next: Steps<Result> | null = null;
  let isRunning = false;
  let isDisposed = false;
  let restTimer: ReturnType<typeof setTimeout> | undefined;

  /** Drawing the result takes time too, so it is a step of its own. */
  function* andShow(steps: Steps<Result>): Steps<void> {
    const value = yield* steps;

    yield;
    result.value = value;
  }

  async function run(steps: Steps<void>): Promise<void> {
    let isDone = false;

    while (!isDone) {
      if (isSliceOver()) {
        await nextSlice();
      } else {
        isDone = isDisposed || !!steps.next().done;
      }
    }
  }

  async function restAfter(workMs: number): Promise<void> {
    const restMs = Math.min(workMs / share - workMs, LONGEST_REST_MS);

    if (restMs > SLICE_MS && !isDisposed) {
      await new Promise((resolve) => (restTimer = setTimeout(resolve, restMs)));
    }
  }

  async function runAll(): Promise<void> {
    isRunning = true;
    try {
      while (next) {
        const steps = next;
        const startedAt = performance.now();

        next = null;
        await run(andShow(steps));
        await restAfter(performance.now() - startedAt);
      }
    } finally {
      isRunning = false;
    }
  }

  onScopeDispose(() => {
    isDisposed = true;
    next = null;
    clearTimeout(restTimer);
  });
  watch(work, (steps) => {
    next = steps;

    return isRunning || runAll();
  }, { immediate: true });

  return result;
}
