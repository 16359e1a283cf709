import { buildHistories, groupThatShrank, type History, isRemoval, type Sample } from '../autoscaler/events/sizes';
import { buildTimeline, type TimelineEvent } from '../autoscaler/events/timeline';
import { cached } from '../collections';
import { type ObjectRef, refOf } from '../kube/objects';
import { refKey } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import { type Membership, membershipOf } from '../model/membership';
import type { Snapshot } from '../model/snapshot';
import type { Autoscaling } from '../state/describe';
import { findAll } from './findings';
import type { Finding } from './findings/finding';
import { explainPending, type PendingWorkload } from './pending/explainPending';

export interface PoolEvent extends TimelineEvent {
  poolIds: string[];
  /** Events outlive their nodes and pods. False where the object is gone, or was not seen. */
  objectExists: boolean;
}

export interface Diagnosis {
  findings: Finding[];
  pending: PendingWorkload[];
  events: PoolEvent[];
  histories: Map<string, History>;
}

function withPools(
  timeline: TimelineEvent[],
  pools: LivePool[],
  snapshot: Snapshot,
  membership: Membership,
  histories: Map<string, History>,
): PoolEvent[] {
  const byGroup = new Map(pools.map((pool) => [pool.groupName, pool.id]));
  const nodes = new Map(snapshot.nodes?.map((node) => [node.metadata.name, node]));
  const pods = new Set(snapshot.pods?.map((pod) => refKey(refOf('Pod', pod))));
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

  function exists(object: ObjectRef): boolean {
    const known: Record<string, boolean> = { Node: nodes.has(object.name), Pod: pods.has(refKey(object)), ConfigMap: !!snapshot.configMap };

    return known[object.kind] ?? false;
  }

  return timeline.map((event) => ({
    ...event,
    objectExists: exists(event.object),
    poolIds:      [...event.groups.map((group) => byGroup.get(group)), poolOfNode(event)].flatMap((id) => id ?? []),
  }));
}

/** `seen` holds the sizes of each group in the reports so far. */
export function diagnose(
  autoscaling: Autoscaling,
  snapshot: Snapshot,
  seen: ReadonlyMap<string, Sample[]> = new Map(Object.entries(snapshot.sizes ?? {})),
): Diagnosis {
  const { pools, behaviour } = autoscaling;
  const membership = membershipOf(pools, snapshot.machines);
  const timeline = buildTimeline(snapshot.events ?? []);
  const histories = buildHistories(timeline, seen);
  const pending = explainPending({ snapshot, pools, membership, timeline, behaviour });

  return {
    pending,
    histories,
    events:   withPools(timeline, pools, snapshot, membership, histories),
    findings: findAll({ autoscaling, snapshot, membership, pending, histories, now: Date.parse(snapshot.recordedAt) }),
  };
}
