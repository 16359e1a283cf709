import { computed, type ComputedRef } from 'vue';
import type { DraftForecast } from '../../domain/capacity/draftForecast';
import { NO_QUESTION } from '../../domain/capacity/question';
import { isEqual } from '../../domain/collections';
import { hasAllPods } from '../../domain/model/snapshot';
import type { Problem } from '../../domain/reading';
import type { PoolReview } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import { usePolling } from '../polling/usePolling';
import { useAnswer } from '../worker/useAnswer';
import { priorityNeeds, snapshotOf } from './snapshot';
import { useAllPods } from './useAllPods';

export type ForecastState =
  | { step: 'reading' | 'working' | 'too-large' }
  | { step: 'unread'; problem: Problem }
  | { step: 'failed'; error: string }
  | { step: 'done'; forecast: DraftForecast };

/** Reads all pods for as long as the scope lives. It never gives the forecast of an earlier draft. */
export function useDraftForecast(
  autoscaling: () => Autoscaling,
  reviews: () => PoolReview[] | null,
  question = NO_QUESTION,
): ComputedRef<ForecastState> {
  const cluster = () => autoscaling().facts.cluster;
  const { isAnswered, unread } = useAllPods(cluster, () => true, [
    'nodes',
    'daemonSets',
    'machines',
    'machineSets',
    'horizontalPodAutoscalers',
  ]);
  const snapshot = computed(() => snapshotOf(autoscaling()));
  const isWhole = computed(() => !!snapshot.value.nodes && hasAllPods(snapshot.value));
  const changed = computed(() => {
    const affected = reviews()?.filter(({ effects }) => effects.length);

    return affected && Object.fromEntries(affected.map(({ pool, values }) => [pool.id, values]));
  });
  const answered = useAnswer(cluster(), 'draft', () =>
    (isAnswered.value && isWhole.value && changed.value
      ? { autoscaling: autoscaling(), snapshot: snapshot.value, detail: { question, changed: changed.value } }
      : null));

  usePolling(() => priorityNeeds(autoscaling()));

  return computed((): ForecastState => {
    const missing = unread.value.find(({ part }) => part === 'pods' || part === 'nodes');

    // Also where older lists are at hand: they must not vouch for removing a machine.
    if (missing) {
      return { step: 'unread', problem: missing.problem };
    }
    if (!isAnswered.value) {
      return { step: 'reading' };
    }
    if (!isWhole.value) {
      return { step: 'too-large' };
    }

    const { answer, detail, error = '' } = answered.value;

    if (!isEqual(detail?.changed, changed.value)) {
      return { step: 'working' };
    }

    return answer ? { step: 'done', forecast: answer } : { step: 'failed', error };
  });
}
