import { computed, type ComputedRef, type ShallowRef } from 'vue';
import { explainNodesInSteps, type NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import type { Snapshot } from '../../domain/model/snapshot';
import { listsNeededBy } from '../../domain/scheduler/listsNeeded';
import type { Autoscaling } from '../../domain/state/describe';
import type { Part } from '../../rancher/api/inventory';
import type { Need } from '../polling/query';
import { usePolling } from '../polling/usePolling';
import { intervalOf, inventoryQuery, itemsOf, readInventory } from './inventory';
import { useSteps } from './useSteps';

export interface UseNodeExplanationsReturn {
  /** Null until all that they need has been read or refused. */
  explanations: ShallowRef<NodeExplanation[] | null>;
  /** The lists that are read for them. */
  parts: ComputedRef<Part[]>;
}

/** Reads all pods for as long as the scope lives and `active` holds, and explains every node. */
export function useNodeExplanations(
  autoscaling: () => Autoscaling,
  snapshot: () => Snapshot,
  active: () => boolean,
): UseNodeExplanationsReturn {
  const cluster = () => autoscaling().facts.cluster;
  const pods = computed(() => itemsOf(cluster(), 'pods'));
  const parts = computed((): Part[] => ['pods', 'podDisruptionBudgets', ...listsNeededBy(pods.value ?? [])]);
  const needOf = (part: Part): Need => ({ query: inventoryQuery(cluster(), part), attention: 'open', every: intervalOf(cluster(), part) });

  function isAnswered(part: Part): boolean {
    const { value, problem } = readInventory(cluster(), part);

    return !!(value ?? problem);
  }

  usePolling(() => (active() && cluster().ready ? parts.value.map(needOf) : []));
  const explanations = useSteps(() => {
    const isComplete = !!snapshot().nodes && parts.value.every(isAnswered);

    return isComplete ? explainNodesInSteps(snapshot(), { pools: autoscaling().pools }) : null;
  });

  return { explanations, parts };
}
