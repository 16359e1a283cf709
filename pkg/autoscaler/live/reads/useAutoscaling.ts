import { computed, type ComputedRef, watch } from 'vue';
import type { Cluster } from '../../domain/model/cluster';
import { type Autoscaling, describeAutoscaling } from '../../domain/state/describe';
import type { Attention } from '../polling/cadence';
import { isRunByRancher, needsOf } from '../polling/needs';
import { poller } from '../polling/thePoller';
import { usePolling } from '../polling/usePolling';
import { allInstallationsQuery } from './queries';
import { liveFacts, noteResumed } from './stateSnapshot';

/** What is known of a cluster right now. Reactive, and makes no request. */
export const autoscalingOf = (cluster: Cluster): Autoscaling => describeAutoscaling(liveFacts(cluster));

/** A cluster's autoscaling, kept fresh for as long as `attention` is not null. */
export function useAutoscaling(cluster: () => Cluster, attention: () => Attention | null): ComputedRef<Autoscaling> {
  const autoscaling = computed(() => autoscalingOf(cluster()));

  usePolling(() => {
    const level = attention();

    return level ? needsOf(autoscaling.value, level) : [];
  });

  watch(() => autoscaling.value.pause.paused, (isPaused) => isPaused || noteResumed(cluster()));

  return autoscaling;
}

/** Reads all that an open view would, one request after another. The search for a Deployment is left out where Rancher runs it. */
export async function readAfresh(cluster: Cluster, signal?: AbortSignal): Promise<Autoscaling> {
  const read = new Set<string>(isRunByRancher(autoscalingOf(cluster)) ? [allInstallationsQuery(cluster).key] : []);
  const next = () => needsOf(autoscalingOf(cluster), 'open').find(({ query }) => !read.has(query.key));

  for (let need = next(); need && !signal?.aborted; need = next()) {
    read.add(need.query.key);
    await poller.fetch(need.query, signal);
  }

  return autoscalingOf(cluster);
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
