import { buildTimeline, type TimelineEvent } from '../autoscaler/events/timeline';
import { type Membership, membershipOf } from '../model/membership';
import type { Snapshot } from '../model/snapshot';
import type { Brief } from '../state/brief';

/** What is known of a cluster and its autoscaler. */
export interface Situation extends Brief {
  snapshot: Snapshot;
  membership: Membership;
  timeline: TimelineEvent[];
  now: number;
}

export function situationOf(brief: Brief, snapshot: Snapshot): Situation {
  return {
    ...brief,
    snapshot,
    membership: membershipOf(brief.pools, snapshot.machines),
    timeline:   buildTimeline(snapshot.events ?? []),
    now:        Date.parse(snapshot.recordedAt),
  };
}
