// What the autoscaler's events say of waiting pods.
import { groupBy, maxBy } from '../../collections';
import { createdAt, type Pod, refOf } from '../../kube/objects';
import { refKey } from '../../kube/pods';
import type { Cause } from './causes';
import type { TimelineEvent } from './timeline';

export const OUTLOOKS = ['on-its-way', 'refused', 'undecided', 'unread', 'expendable', 'node-bound'] as const;

/** What the autoscaler last decided. */
export type Outlook = (typeof OUTLOOKS)[number];

export interface Decisions {
  /** Newest first, for each pod that has any. */
  byPod: Map<Pod, TimelineEvent[]>;
  /** The causes of the newest refusal. */
  causes: Cause[];
  /** The last word on each pod that has one is a refusal. */
  areAllRefused: boolean;
  /** The groups that were scaled up for these pods. */
  grown: string[];
}

const DECISIONS = ['NotTriggerScaleUp', 'TriggeredScaleUp'];

const isRefusal = ({ reason }: TimelineEvent): boolean => reason === 'NotTriggerScaleUp';

/** A StatefulSet's pod has the name of its predecessor, whose events outlive it. */
const isSinceCreationOf = (pod: Pod, { lastAt }: TimelineEvent): boolean => lastAt >= createdAt(pod);

export function decisionFinder(timeline: TimelineEvent[]): (pods: Pod[]) => Decisions {
  const decisions = timeline.filter(({ reason }) => DECISIONS.includes(reason));
  const byPod = groupBy(decisions, ({ object }) => refKey(object));

  return (pods) => {
    const historyOf = (pod: Pod) => byPod.get(refKey(refOf('Pod', pod)))?.filter((event) => isSinceCreationOf(pod, event)) ?? [];
    const histories = new Map(pods.map((pod) => [pod, historyOf(pod)] as const).filter(([, own]) => own.length));
    const events = [...histories.values()].flat();

    return {
      byPod:         histories,
      causes:        maxBy(events.filter(isRefusal), ({ lastAt }) => lastAt)?.causes ?? [],
      areAllRefused: histories.size > 0 && [...histories.values()].every(([newest]) => isRefusal(newest)),
      grown:         events.flatMap(({ groups }) => groups),
    };
  };
}

/**
 * The event that stands for a pod. While its nodes come, the autoscaler may give their room to its siblings and refuse
 * it, so only a backoff ends a scale-up that `isUnderWay`.
 */
export function standingEvent(history: TimelineEvent[], isUnderWay: (scaleUp: TimelineEvent) => boolean): TimelineEvent | undefined {
  const [newest] = history;
  const scaleUp = history.find((event) => !isRefusal(event));
  const hasFailed = !!newest?.causes.some(({ code }) => code === 'backoff');

  return scaleUp && isUnderWay(scaleUp) && !hasFailed ? scaleUp : [newest].find((event) => event && isRefusal(event));
}

export function outlookOf(standing: TimelineEvent | undefined): Outlook {
  if (!standing) {
    return 'undecided';
  }

  return isRefusal(standing) ? 'refused' : 'on-its-way';
}
