import { computed, type ComputedRef } from 'vue';
import { type DraftForecast, forecastDraft } from '../../domain/capacity/draftForecast';
import { hasAllPods } from '../../domain/model/snapshot';
import type { Problem } from '../../domain/reading';
import type { PoolReview } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import type { Steps } from '../../domain/steps';
import { snapshotOf } from './snapshot';
import { useAllPods } from './useAllPods';
import { useSteps } from './useSteps';

export type ForecastState =
  | { step: 'reading' | 'working' | 'too-large' }
  | { step: 'unread'; problem: Problem }
  | { step: 'done'; forecast: DraftForecast };

/** Reads all pods for as long as the scope lives. It never gives the forecast of an earlier draft. */
export function useDraftForecast(autoscaling: () => Autoscaling, reviews: () => PoolReview[] | null): ComputedRef<ForecastState> {
  const cluster = () => autoscaling().facts.cluster;
  const { isAnswered, unread } = useAllPods(cluster, () => true, ['nodes', 'daemonSets', 'machines', 'machineSets']);
  const snapshot = computed(() => snapshotOf(autoscaling()));
  const isWhole = computed(() => !!snapshot.value.nodes && hasAllPods(snapshot.value));
  const draftKey = computed(() => JSON.stringify(reviews()?.map(({ effects }) => effects)));

  function* keyed(key: string, steps: Steps<DraftForecast>): Steps<{ key: string; forecast: DraftForecast }> {
    return { key, forecast: yield* steps };
  }

  const result = useSteps(() => {
    const draft = isAnswered.value && isWhole.value && reviews();

    return draft ? keyed(draftKey.value, forecastDraft(autoscaling(), snapshot.value, draft)) : null;
  });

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

    return result.value?.key === draftKey.value ? { step: 'done', forecast: result.value.forecast } : { step: 'working' };
  });
}
