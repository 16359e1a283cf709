import { computed, type ComputedRef, watch } from 'vue';
import type { Cluster } from '../../domain/model/cluster';
import { type Autoscaling, describeAutoscaling } from '../../domain/state/describe';
import type { Attention } from '../polling/cadence';
import { isRunByRancher, needsOf, setupNeedsOf } from '../polling/needs';
import type { Need } from '../polling/query';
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

/** What decides where bounds go and how to pause. */
function needsForWriting(autoscaling: Autoscaling): Need[] {
  const { cluster } = autoscaling.facts;
  const needless = isRunByRancher(autoscaling) ? allInstallationsQuery(cluster).key : null;

  return setupNeedsOf(autoscaling, 'open').filter(({ query }) => query.key !== needless);
}

/** Reads all that a write rests on, one request after another. */
export async function readAfresh(cluster: Cluster, signal?: AbortSignal): Promise<Autoscaling> {
  const read = new Set<string>();
  const next = () => needsForWriting(autoscalingOf(cluster)).find(({ query }) => !read.has(query.key));

  for (let need = next(); need && !signal?.aborted; need = next()) {
    read.add(need.query.key);
    await poller.fetch(need.query, signal);
  }

  return autoscalingOf(cluster);
}

export const areAnswered = (needs: Need[]): boolean =>
  needs.map(({ query }) => poller.read(query)).every(({ readAt, failedAt }) => readAt ?? failedAt);

export const isDiscovered = (autoscaling: Autoscaling): boolean => isRunByRancher(autoscaling) || areAnswered(needsForWriting(autoscaling));
