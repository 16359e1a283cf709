import { ACTIVITIES, clusterActivity, isGroupAtMax } from '../autoscaler/activity';
import { type Behaviour, isExpendable } from '../autoscaler/behaviour';
import type { Report } from '../autoscaler/status/report';
import { minBy, present } from '../collections';
import { MINUTE } from '../kube/duration';
import type { Pod } from '../kube/objects';
import { isPlaceholder } from '../kube/placeholders';
import { isDaemon, waitingSince } from '../kube/pods';
import type { Facts } from '../model/facts';
import type { State } from './states';

/** The pods that have been refused a node, once one of them has waited longer than a scale-up takes to begin. */
export interface WaitingPods {
  count: number;
  /** Of the one that has waited longest. */
  since: number;
}

const PATIENCE = 2 * MINUTE;

/** The autoscaler adds no node for an expendable pod or a DaemonSet's, and nobody waits for a placeholder. */
export const needsNode = (pod: Pod, behaviour: Behaviour): boolean =>
  !isDaemon(pod) && !isExpendable(pod, behaviour) && !isPlaceholder(pod);

export const podsNeedingNode = ({ refused }: Facts, behaviour: Behaviour): Pod[] =>
  refused?.pods.filter((pod) => needsNode(pod, behaviour)) ?? [];

export function waitingPodsOf(facts: Facts, behaviour: Behaviour): WaitingPods | null {
  const { refused } = facts;
  const counted = podsNeedingNode(facts, behaviour);
  const since = minBy(counted.map(waitingSince).filter(present), Number);

  return refused && since && refused.at - since > PATIENCE ? { count: counted.length, since } : null;
}

/** What the autoscaler is busy with comes first. Waiting pods come before a calm report. */
export function stateOfReport(report: Report, waiting: WaitingPods | null): State {
  const activity = clusterActivity(report);
  const isCalm = ACTIVITIES.indexOf(activity) > ACTIVITIES.indexOf('scaling-up');

  if (!waiting || !isCalm) {
    return activity;
  }

  return report.groups.some(isGroupAtMax) ? 'at-max' : 'pods-waiting';
}
