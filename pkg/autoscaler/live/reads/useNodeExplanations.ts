import { computed, type ShallowRef, shallowRef, watch } from 'vue';
import { explainNodesInSteps, type NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import { MINUTE } from '../../domain/kube/duration';
import type { Snapshot } from '../../domain/model/snapshot';
import type { Autoscaling } from '../../domain/state/describe';
import { usePolling } from '../polling/usePolling';
import { inventoryQuery, readInventory } from './inventory';

const SLICE_MS = 16;

/** Runs the steps in slices, so that the page can paint in between. Null if it was aborted. */
async function runInSlices<T>(steps: Generator<void, T>, signal: AbortSignal): Promise<T | null> {
  while (!signal.aborted) {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const step = steps.next();

      if (step.done) {
        return step.value;
      }
    }
    await new Promise((resolve) => setTimeout(resolve));
  }

  return null;
}

/** Reads all pods for as long as the scope lives and `active` holds, and explains every node. Null until then. */
export function useNodeExplanations(
  autoscaling: () => Autoscaling,
  snapshot: () => Snapshot,
  active: () => boolean,
): ShallowRef<NodeExplanation[] | null> {
  const cluster = () => autoscaling().facts.cluster;
  const explanations = shallowRef<NodeExplanation[] | null>(null);
  const complete = computed((): Snapshot | null => {
    const answered = (['pods', 'podDisruptionBudgets'] as const)
      .map((part) => readInventory(cluster(), part))
      .every(({ value, problem }) => value ?? problem);

    return answered && snapshot().nodes ? snapshot() : null;
  });

  usePolling(() => active() && cluster().ready
    ? (['pods', 'podDisruptionBudgets'] as const).map((part) => ({ query: inventoryQuery(cluster(), part), attention: 'open', every: MINUTE }))
    : []);

  watch(
    complete,
    async(current, _previous, onCleanup) => {
      const controller = new AbortController();

      onCleanup(() => controller.abort());
      const result =
        current &&
        (await runInSlices(
          explainNodesInSteps(current, { pools: autoscaling().pools }),
          controller.signal,
        ));

      if (!controller.signal.aborted) {
        explanations.value = result;
      }
    },
    { immediate: true },
  );

  return explanations;
}
