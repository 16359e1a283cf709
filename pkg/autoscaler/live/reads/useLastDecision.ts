import { computed, type ComputedRef } from 'vue';
import { type Told, toldOf, waitingPodsIn } from '../../domain/diagnosis/pending/ownPods';
import { MINUTE } from '../../domain/kube/duration';
import type { ObjectRef, Pod } from '../../domain/kube/objects';
import { waitingSince } from '../../domain/kube/pods';
import { isHalted } from '../../domain/state/assess';
import { type Autoscaling, showsAutoscaler } from '../../domain/state/describe';
import type { Part } from '../../rancher/api/inventory';
import { RARELY } from '../polling/cadence';
import { poller } from '../polling/thePoller';
import { usePolling } from '../polling/usePolling';
import { inventoryQuery } from './inventory';

export interface LastDecision {
  /** How many of the object's pods are unschedulable. */
  count: number;
  told: Told[];
}

const PARTS = ['pendingPods', 'events'] as const;

/** What an object's own namespace tells of its waiting pods. Null where none waits, or nothing points to an autoscaler. */
export function useLastDecision(autoscaling: () => Autoscaling, object: () => ObjectRef): ComputedRef<LastDecision | null> {
  const queryOf = <P extends Part>(part: P) => inventoryQuery(autoscaling().facts.cluster, part, object().namespace);
  const pods = computed(() => waitingPodsIn(poller.read(queryOf('pendingPods')).value?.items ?? [], object()));
  const events = computed(() => poller.read(queryOf('events')));

  const decision = computed(() => {
    const { value, problem, readAt = 0 } = events.value;
    const told = toldOf(pods.value, value?.items, readAt, isHalted(autoscaling()));
    const hasAutoscaler = told.some(({ event }) => event) || showsAutoscaler(autoscaling());
    const isWorthSaying = pods.value.length > 0 && hasAutoscaler && !!(value ?? problem);

    return isWorthSaying ? { told, count: pods.value.length } : null;
  });

  // An autoscaler decides within a loop or two. Without any sign of one by then, there probably is none.
  const isOverdue = (pod: Pod) => (events.value.readAt ?? 0) - (waitingSince(pod) ?? 0) > MINUTE;
  const isPointless = computed(() => !decision.value && pods.value.length > 0 && pods.value.every(isOverdue));

  usePolling(() => PARTS.map((part) => ({ query: queryOf(part), attention: 'open', every: isPointless.value ? RARELY : undefined })));

  return decision;
}
