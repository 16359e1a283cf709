import { ACTIVITIES, clusterActivity, isGroupAtMax } from '../autoscaler/activity';
import { type Behaviour, isExpendable } from '../autoscaler/behaviour';
import type { Report } from '../autoscaler/status/report';
import { minBy, present } from '../collections';
import { MINUTE } from '../kube/duration';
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

/** The autoscaler adds no node for an expendable pod or a DaemonSet's, so those do not count. */
export function waitingPodsOf({ refused }: Facts, behaviour: Behaviour): WaitingPods | null {
  const counted = refused?.pods.filter((pod) => !isDaemon(pod) && !isExpendable(pod, behaviour)) ?? [];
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
