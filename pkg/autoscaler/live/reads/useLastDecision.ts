import { computed, type ComputedRef } from 'vue';
import type { TimelineEvent } from '../../domain/autoscaler/events/timeline';
import type { Outlook } from '../../domain/diagnosis/pending/explainPending';
import { lastDecisionOn, waitingPodsIn } from '../../domain/diagnosis/pending/ownPods';
import { MINUTE } from '../../domain/kube/duration';
import type { ObjectRef, Pod } from '../../domain/kube/objects';
import { waitingSince } from '../../domain/kube/pods';
import { type Autoscaling, showsAutoscaler } from '../../domain/state/describe';
import type { Part } from '../../rancher/api/inventory';
import { RARELY } from '../polling/cadence';
import { poller } from '../polling/thePoller';
import { usePolling } from '../polling/usePolling';
import { inventoryQuery } from './inventory';

export interface LastDecision {
  /** The object's unschedulable pods. */
  pods: Pod[];
  event?: TimelineEvent;
  outlook: Outlook;
}

const PARTS = ['pendingPods', 'events'] as const;

function outlookOf(event: TimelineEvent | undefined, hasEvents: boolean): Outlook {
  if (event) {
    return event.reason === 'TriggeredScaleUp' ? 'on-its-way' : 'refused';
  }

  return hasEvents ? 'undecided' : 'unread';
}

/** What an object's own namespace tells of its waiting pods. Null where none waits, or nothing points to an autoscaler. */
export function useLastDecision(autoscaling: () => Autoscaling, object: () => ObjectRef): ComputedRef<LastDecision | null> {
  const queryOf = <P extends Part>(part: P) => inventoryQuery(autoscaling().facts.cluster, part, object().namespace);
  const pods = computed(() => waitingPodsIn(poller.read(queryOf('pendingPods')).value?.items ?? [], object()));
  const events = computed(() => poller.read(queryOf('events')));

  const decision = computed(() => {
    const { value, problem } = events.value;
    const event = lastDecisionOn(pods.value, value?.items ?? []);
    const hasAutoscaler = !!event || showsAutoscaler(autoscaling());
    const isWorthSaying = pods.value.length > 0 && hasAutoscaler && !!(value ?? problem);

    return isWorthSaying ? { event, pods: pods.value, outlook: outlookOf(event, !!value) } : null;
  });

  // An autoscaler decides within a loop or two. Without any sign of one by then, there probably is none.
  const isOverdue = (pod: Pod) => (events.value.readAt ?? 0) - (waitingSince(pod) ?? 0) > MINUTE;
  const isPointless = computed(() => !decision.value && pods.value.length > 0 && pods.value.every(isOverdue));

  usePolling(() => PARTS.map((part) => ({ query: queryOf(part), attention: 'open', every: isPointless.value ? RARELY : undefined })));

  return decision;
}
