// For the page of one pod or workload.
import { decisionFinder, type Outlook, outlookOf, OUTLOOKS, standingEvent } from '../../autoscaler/events/decisions';
import { buildTimeline, type TimelineEvent } from '../../autoscaler/events/timeline';
import { groupBy, maxBy } from '../../collections';
import { MINUTE } from '../../kube/duration';
import { controllerOf, type KubeEvent, type ObjectRef, type Pod, refOf } from '../../kube/objects';
import { isUnschedulable, workloadOf } from '../../kube/pods';
import type { PendingWorkload } from './explainPending';

/** The unschedulable pods that are the object, or that it owns. */
export function waitingPodsIn(pods: Pod[], { kind, namespace, name }: ObjectRef): Pod[] {
  const isIt = (ref?: { kind: string; name: string }) => ref?.kind === kind && ref.name === name;
  const belongs = (pod: Pod) => [refOf('Pod', pod), controllerOf(pod), workloadOf(pod)].some(isIt);

  return pods.filter((pod) => pod.metadata.namespace === namespace && isUnschedulable(pod) && belongs(pod));
}

/** The rows of these pods, each narrowed down to them. */
export function workloadsWith(pods: Pod[], pending: PendingWorkload[]): PendingWorkload[] {
  const names = new Set(pods.map(({ metadata }) => metadata.name));
  const namespace = pods.at(0)?.metadata.namespace;

  return pending.filter(({ workload }) => workload.namespace === namespace).flatMap((row) => {
    const narrowed = row.kinds.map((kind) => ({ ...kind, pods: kind.pods.filter((name) => names.has(name)) }));
    const kinds = narrowed.filter((kind) => kind.pods.length);
    const verdict = kinds.at(0)?.verdict;
    const allPlaced = { raises: [], leftOver: null, isLessWithBalancing: false };

    return verdict ? { ...row, kinds, verdict, ...verdict !== row.verdict && allPlaced } : [];
  });
}

/** Pods of which the autoscaler has last said the same. */
export interface Told {
  outlook: Outlook;
  count: number;
  event?: TimelineEvent;
  /** A scale-up was followed by a refusal, so there are more pods than its nodes will take. */
  isContested: boolean;
}

/** A node that has not come in this time will not. */
const PROVISION_TIME = 15 * MINUTE;

/** A pod that is refused later than this after its scale-up has seen the nodes come, and go to others. */
const USUAL_PROVISION_TIME = 3 * MINUTE;

/** All that someone can learn who may read only the pods' own events. `events` are absent where not even those were read. */
export function toldOf(pods: Pod[], events: KubeEvent[] | undefined, now: number, isHalted: boolean): Told[] {
  const { byPod } = decisionFinder(buildTimeline(events ?? []))(pods);

  function eventOf(pod: Pod): TimelineEvent | undefined {
    const history = byPod.get(pod) ?? [];
    const lasts = (scaleUp: TimelineEvent) => (scaleUp === history[0] ? PROVISION_TIME : USUAL_PROVISION_TIME);

    return standingEvent(history, (scaleUp) => !isHalted && now - scaleUp.lastAt < lasts(scaleUp));
  }

  const byOutlook = groupBy(pods, (pod) => (events ? outlookOf(eventOf(pod)) : 'unread'));

  return OUTLOOKS.flatMap((outlook) => {
    const own = byOutlook.get(outlook) ?? [];
    const event = maxBy(own.flatMap((pod) => eventOf(pod) ?? []), ({ lastAt }) => lastAt);
    const isContested = outlook === 'on-its-way' && own.some((pod) => outlookOf(byPod.get(pod)?.at(0)) === 'refused');

    return own.length ? { outlook, count: own.length, event, isContested } : [];
  });
}
