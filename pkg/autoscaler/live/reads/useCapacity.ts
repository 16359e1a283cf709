import { refDebounced } from '@vueuse/core';
import { computed, type ComputedRef, type ShallowRef } from 'vue';
import { faultsOf, isEmpty, type Question } from '../../domain/capacity/question';
import { hasAllPods, type Snapshot } from '../../domain/model/snapshot';
import type { Autoscaling } from '../../domain/state/describe';
import { type Answered, useAnswer } from '../worker/useAnswer';
import { type Unread, useAllPods } from './useAllPods';

export interface UseCapacityReturn {
  /** Without an answer until all pods and nodes are read. */
  survey: ShallowRef<Answered<'survey'>>;
  savings: ShallowRef<Answered<'savings'>>;
  /** Null while the question is empty, or has a fault. */
  whatIf: ComputedRef<Answered<'whatIf'> | null>;
  unread: ComputedRef<Unread[]>;
}

/** With many pods, ranges and offers follow once the question has stood still, so that they hold up no typing. */
const MANY_PODS = 3000;
const STANDING_STILL = 2000;

export function useCapacity(
  autoscaling: () => Autoscaling,
  snapshot: () => Snapshot,
  question: () => Question,
  active: () => boolean,
): UseCapacityReturn {
  const cluster = () => autoscaling().facts.cluster;
  const { isAnswered, unread } = useAllPods(cluster, active, ['daemonSets', 'horizontalPodAutoscalers']);
  const isWhole = () => isAnswered.value && !!snapshot().nodes && hasAllPods(snapshot());
  const isAnswerable = computed(() => !isEmpty(question()) && !question().asks.some((ask) => faultsOf(ask).length));
  const settled = refDebounced(computed(question), STANDING_STILL);
  const wantsWhole = computed(() => (snapshot().pods?.length ?? 0) < MANY_PODS || settled.value === question());
  const asking = <Detail>(detail: Detail) => (isWhole() ? { autoscaling: autoscaling(), snapshot: snapshot(), detail } : null);
  const survey = useAnswer(cluster(), 'survey', () => asking(null));
  const whatIf = useAnswer(cluster(), 'whatIf', () =>
    (isAnswerable.value ? asking({ question: question(), isWhole: wantsWhole.value }) : null));
  const savings = useAnswer(cluster(), 'savings', () => asking(null));

  return { survey, savings, unread, whatIf: computed(() => (isAnswerable.value ? whatIf.value : null)) };
}
