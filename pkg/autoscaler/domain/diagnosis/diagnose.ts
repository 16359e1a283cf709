import { cached } from '../collections';
import { buildHistories, groupThatShrank, type History, isRemoval, type Sample } from '../events/history';
import { buildTimeline, type TimelineEvent } from '../events/timeline';
import type { Snapshot } from '../snapshot';
import type { Autoscaling, LivePool } from '../state/describe';
import { findAll } from './findings';
import type { Finding } from './findings/finding';
import { type Membership, membershipOf } from './membership';
import { explainPending, type PendingWorkload } from './pending/explainPending';
import type { Autoscaler } from './tuning';

export interface PoolEvent extends TimelineEvent {
  poolIds: string[];
}

export interface Diagnosis {
  findings: Finding[];
  pending: PendingWorkload[];
  events: PoolEvent[];
  histories: Map<string, History>;
}

export const autoscalerOf = ({ version, installation }: Autoscaling): Autoscaler => ({ version, flags: installation?.flags });

function withPools(
  timeline: TimelineEvent[],
  pools: LivePool[],
  snapshot: Snapshot,
  membership: Membership,
  histories: Map<string, History>,
): PoolEvent[] {
  const byGroup = new Map(pools.map((pool) => [pool.groupName, pool.id]));
  const nodes = new Map(snapshot.nodes?.map((node) => [node.metadata.name, node]));
  const removed = new Map<string, string | undefined>();

  function poolOfNode(event: TimelineEvent): string | undefined {
    const node = nodes.get(event.node ?? '');

    if (node) {
      return membership.ofNode(node)?.id;
    }

    return isRemoval(event)
      ? cached(removed, event.node ?? '', () => byGroup.get(groupThatShrank(histories, event.lastAt) ?? ''))
      : undefined;
  }

  return timeline.map((event) => ({
    ...event,
    poolIds: [...event.groups.map((group) => byGroup.get(group)), poolOfNode(event)].flatMap((id) => id ?? []),
  }));
}

/** `seen` holds the sizes of each group in the reports so far. */
export function diagnose(autoscaling: Autoscaling, snapshot: Snapshot, seen: ReadonlyMap<string, Sample[]> = new Map()): Diagnosis {
  const { pools } = autoscaling;
  const autoscaler = autoscalerOf(autoscaling);
  const membership = membershipOf(pools, snapshot.machines);
  const timeline = buildTimeline(snapshot.events ?? []);
  const histories = buildHistories(timeline, seen);
  const pending = explainPending({ snapshot, pools, membership, timeline, autoscaler });

  return {
    pending,
    histories,
    events:   withPools(timeline, pools, snapshot, membership, histories),
    findings: findAll({ autoscaling, autoscaler, snapshot, membership, pending, histories, now: Date.parse(snapshot.recordedAt) }),
  };
}
