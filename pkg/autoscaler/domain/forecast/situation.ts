import type { Behaviour } from '../autoscaler/behaviour';
import { buildTimeline, type TimelineEvent } from '../autoscaler/events/timeline';
import type { Report } from '../autoscaler/status/report';
import type { LivePool } from '../model/livePool';
import { type Membership, membershipOf } from '../model/membership';
import type { Snapshot } from '../model/snapshot';
import type { Autoscaling } from '../state/describe';

/** What is known of a cluster and its autoscaler. */
export interface Situation {
  snapshot: Snapshot;
  pools: LivePool[];
  membership: Membership;
  behaviour: Behaviour;
  report: Report | null;
  timeline: TimelineEvent[];
  clusterName: string;
  now: number;
}

export function situationOf({ pools, behaviour, report, facts }: Autoscaling, snapshot: Snapshot): Situation {
  return {
    snapshot,
    pools,
    behaviour,
    report,
    membership:  membershipOf(pools, snapshot.machines),
    timeline:    buildTimeline(snapshot.events ?? []),
    clusterName: facts.cluster.name,
    now:         Date.parse(snapshot.recordedAt),
  };
}
