import { computed, type ComputedRef } from 'vue';
import type { NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import type { Snapshot } from '../../domain/model/snapshot';
import type { Autoscaling } from '../../domain/state/describe';
import { useAnswer } from '../worker/useAnswer';
import { type Unread, useAllPods } from './useAllPods';

export interface UseNodeExplanationsReturn {
  /** Null until all that they need has been read or refused. */
  explanations: ComputedRef<NodeExplanation[] | null>;
  error: ComputedRef<string | undefined>;
  unread: ComputedRef<Unread[]>;
}

export function useNodeExplanations(
  autoscaling: () => Autoscaling,
  snapshot: () => Snapshot,
  active: () => boolean,
): UseNodeExplanationsReturn {
  const cluster = () => autoscaling().facts.cluster;
  const { isAnswered, unread } = useAllPods(cluster, active);
  const answered = useAnswer(cluster(), 'nodes', () =>
    (snapshot().nodes && isAnswered.value ? { autoscaling: autoscaling(), snapshot: snapshot(), detail: null } : null));

  return { unread, explanations: computed(() => answered.value.answer), error: computed(() => answered.value.error) };
}
