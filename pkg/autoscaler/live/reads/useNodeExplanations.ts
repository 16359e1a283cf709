import type { ComputedRef, ShallowRef } from 'vue';
import { explainNodesInSteps, type NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import type { Snapshot } from '../../domain/model/snapshot';
import type { Autoscaling } from '../../domain/state/describe';
import { type Unread, useAllPods } from './useAllPods';
import { useSteps } from './useSteps';

export interface UseNodeExplanationsReturn {
  /** Null until all that they need has been read or refused. */
  explanations: ShallowRef<NodeExplanation[] | null>;
  unread: ComputedRef<Unread[]>;
}

export function useNodeExplanations(
  autoscaling: () => Autoscaling,
  snapshot: () => Snapshot,
  active: () => boolean,
): UseNodeExplanationsReturn {
  const { isAnswered, unread } = useAllPods(() => autoscaling().facts.cluster, active);
  const explain = () => (snapshot().nodes && isAnswered.value ? explainNodesInSteps(snapshot(), { pools: autoscaling().pools }) : null);

  return { explanations: useSteps(explain, { share: 1 / 4 }), unread };
}
