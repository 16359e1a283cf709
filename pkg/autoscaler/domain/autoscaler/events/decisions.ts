// What the autoscaler's events say of waiting pods.
import { groupBy, maxBy } from '../../collections';
import { createdAt, type Pod, refOf } from '../../kube/objects';
import { refKey } from '../../kube/pods';
import type { Cause } from './causes';
import type { TimelineEvent } from './timeline';

export interface Decisions {
  /** The causes of the newest refusal. */
  causes: Cause[];
  /** The last word on each pod that has one is a refusal. */
  areAllRefused: boolean;
  /** The groups that were scaled up for these pods. */
  grown: string[];
}

export const DECISIONS = ['NotTriggerScaleUp', 'TriggeredScaleUp'];

const isRefusal = ({ reason }: TimelineEvent): boolean => reason === 'NotTriggerScaleUp';

/** A StatefulSet's pod has the name of its predecessor, whose events outlive it. */
export const isSinceCreationOf = (pod: Pod, { lastAt }: TimelineEvent): boolean => lastAt >= createdAt(pod);

export function decisionFinder(timeline: TimelineEvent[]): (pods: Pod[]) => Decisions {
  const decisions = timeline.filter(({ reason }) => DECISIONS.includes(reason));
  const byPod = groupBy(decisions, ({ object }) => refKey(object));

  return (pods) => {
    const historyOf = (pod: Pod) => byPod.get(refKey(refOf('Pod', pod)))?.filter((event) => isSinceCreationOf(pod, event)) ?? [];
    const histories = pods.map(historyOf).filter(({ length }) => length);
    const events = histories.flat();

    return {
      causes:        maxBy(events.filter(isRefusal), ({ lastAt }) => lastAt)?.causes ?? [],
      areAllRefused: histories.length > 0 && histories.every(([newest]) => isRefusal(newest)),
      grown:         events.flatMap(({ groups }) => groups),
    };
  };
}
