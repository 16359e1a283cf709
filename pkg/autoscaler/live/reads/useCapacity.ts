import { computed, type ComputedRef, type ShallowRef } from 'vue';
import { faultsOf, isEmpty, type Question } from '../../domain/capacity/question';
import { rankSavings, type Savings } from '../../domain/capacity/savings';
import { type Survey, surveyCapacity } from '../../domain/capacity/survey';
import { whatIf, type WhatIfAnswer } from '../../domain/capacity/whatIf';
import { hasAllPods, type Snapshot } from '../../domain/model/snapshot';
import type { Autoscaling } from '../../domain/state/describe';
import { type Unread, useAllPods } from './useAllPods';
import { useSteps } from './useSteps';

export interface UseCapacityReturn {
  /** Null until all pods and nodes are read. */
  survey: ShallowRef<Survey | null>;
  savings: ShallowRef<Savings | null>;
  /** The last answer, which may be to an earlier question. Null while there is none, or the question has a fault. */
  answer: ComputedRef<WhatIfAnswer | null>;
  unread: ComputedRef<Unread[]>;
}

export function useCapacity(
  autoscaling: () => Autoscaling,
  snapshot: () => Snapshot,
  question: () => Question,
  active: () => boolean,
): UseCapacityReturn {
  const { isAnswered, unread } = useAllPods(() => autoscaling().facts.cluster, active, ['daemonSets', 'horizontalPodAutoscalers']);
  const whole = () => (isAnswered.value && snapshot().nodes && hasAllPods(snapshot()) ? surveyCapacity(autoscaling(), snapshot()) : null);
  const isAnswerable = computed(() => !isEmpty(question()) && !question().asks.some((ask) => faultsOf(ask).length));
  // Each survey sets off a ranking, which takes longer than the survey itself.
  const survey = useSteps(whole, { share: 1 / 20 });
  const answer = useSteps(() => (survey.value && isAnswerable.value ? whatIf(survey.value, question()) : null));
  const savings = useSteps(() => survey.value && rankSavings(survey.value.situation));

  return { survey, savings, unread, answer: computed(() => (isAnswerable.value ? answer.value : null)) };
}
