import { watchThrottled } from '@vueuse/core';
import { computed, type ComputedRef, type ShallowRef, shallowRef } from 'vue';
import { faultsOf, isEmpty, type Question } from '../../domain/capacity/question';
import { rankSavings, type Savings } from '../../domain/capacity/savings';
import { type Survey, surveyCapacity } from '../../domain/capacity/survey';
import { whatIf, type WhatIfAnswer } from '../../domain/capacity/whatIf';
import { SECOND } from '../../domain/kube/duration';
import { hasAllPods, type Snapshot } from '../../domain/model/snapshot';
import type { Autoscaling } from '../../domain/state/describe';
import { type Unread, useAllPods } from './useAllPods';
import { useSteps } from './useSteps';

/** Each of a dozen polls makes a new snapshot, and on a large cluster each would be a second of work. */
const SURVEY_EVERY = 5 * SECOND;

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
  const nextSurvey = shallowRef(whole());
  const isAnswerable = computed(() => !isEmpty(question()) && !question().asks.some((ask) => faultsOf(ask).length));

  watchThrottled(whole, (steps) => (nextSurvey.value = steps), { throttle: SURVEY_EVERY });
  const survey = useSteps(() => nextSurvey.value);
  const answer = useSteps(() => (survey.value && isAnswerable.value ? whatIf(survey.value, question()) : null));
  const savings = useSteps(() => survey.value && rankSavings(survey.value.situation));

  return { survey, savings, unread, answer: computed(() => (isAnswerable.value ? answer.value : null)) };
}
