import { computed, type ComputedRef } from 'vue';
import type { Cluster } from '../domain/sources/source';
import { type Autoscaling, describeAutoscaling } from '../domain/state/describe';
import type { Attention } from './cadence';
import { factsOf, isRunByRancher, needsOf } from './facts';
import { poller, usePolling } from './shared';

/** What is known of a cluster right now. Reactive, and makes no request. */
export const autoscalingOf = (cluster: Cluster): Autoscaling => describeAutoscaling(factsOf(cluster));

/** A cluster's autoscaling, kept fresh for as long as `attention` is not null. */
export function useAutoscaling(cluster: () => Cluster, attention: () => Attention | null): ComputedRef<Autoscaling> {
  const autoscaling = computed(() => autoscalingOf(cluster()));

  usePolling(() => {
    const level = attention();

    return level ? needsOf(autoscaling.value, level) : [];
  });

  return autoscaling;
}

/** Whether an open view has heard back on everything that decides where bounds go and how to pause. */
export function isDiscovered(autoscaling: Autoscaling): boolean {
  return (
    isRunByRancher(autoscaling) ||
    needsOf(autoscaling, 'open')
      .map(({ query }) => poller.read(query))
      .every(({ readAt, failedAt }) => readAt ?? failedAt)
  );
}
