import { buildHistories, type History, isRemoval, type Sample, shrinkFinder } from '../autoscaler/events/sizes';
import { buildTimelineInSteps, type TimelineEvent } from '../autoscaler/events/timeline';
import { cached } from '../collections';
import { situationOf } from '../forecast/simulation';
import { type ObjectRef, refOf } from '../kube/objects';
import { refKey } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import type { Membership } from '../model/membership';
import type { Snapshot } from '../model/snapshot';
import type { Autoscaling } from '../state/describe';
import type { State } from '../state/states';
import { finish, mapInSteps, type Steps } from '../steps';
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

function* withPools(
  timeline: TimelineEvent[],
  pools: LivePool[],
  snapshot: Snapshot,
  membership: Membership,
  histories: Map<string, History>,
): Steps<PoolEvent[]> {
  const byGroup = new Map(pools.map((pool) => [pool.groupName, pool.id]));
  const nodes = new Map(snapshot.nodes?.map((node) => [node.metadata.name, node]));
  const pods = new Set(snapshot.pods?.map((pod) => refKey(refOf('Pod', pod))));
  const groupThatShrank = shrinkFinder(histories);
  const removed = new Map<string, string | undefined>();

  function poolOfNode(event: TimelineEvent): string | undefined {
    const node = nodes.get(event.node ?? '');

    if (node) {
      return membership.ofNode(node)?.id;
    }

    return isRemoval(event)
      ? cached(removed, event.node ?? '', () => byGroup.get(groupThatShrank(event.lastAt) ?? ''))
      : undefined;
  }

  function exists(object: ObjectRef): boolean {
    const known: Record<string, boolean> = { Node: nodes.has(object.name), Pod: pods.has(refKey(object)), ConfigMap: !!snapshot.configMap };

    return known[object.kind] ?? false;
  }

  return yield* mapInSteps(timeline, (event) => ({
    ...event,
    objectExists: exists(event.object),
    poolIds:      [...event.groups.map((group) => byGroup.get(group)), poolOfNode(event)].flatMap((id) => id ?? []),
  }));
}

const HALTED: State[] = ['paused', 'stale', 'not-running'];

/** `diagnose` with pauses, so that a caller can keep the page responsive. */
export function* diagnoseInSteps(
  autoscaling: Autoscaling,
  snapshot: Snapshot,
  seen: ReadonlyMap<string, Sample[]> = new Map(Object.entries(snapshot.sizes ?? {})),
): Steps<Diagnosis> {
  const situation = situationOf(autoscaling, snapshot);
  const { pools, membership, report } = situation;
  const timeline = yield* buildTimelineInSteps(snapshot.events ?? []);

  yield;
  const histories = buildHistories(timeline, seen);
  const isHalted = HALTED.includes(autoscaling.state) || report?.health.status === 'Unhealthy';

  yield;
  const pending = yield* explainPending({ ...situation, timeline, isHalted });
  const events = yield* withPools(timeline, pools, snapshot, membership, histories);

  yield;
  const findings = findAll({ autoscaling, snapshot, membership, pending, histories, now: Date.parse(snapshot.recordedAt) });

  return { pending, histories, events, findings };
}

/** `seen` holds the sizes of each group in the reports so far. */
export function diagnose(autoscaling: Autoscaling, snapshot: Snapshot, seen?: ReadonlyMap<string, Sample[]>): Diagnosis {
  return finish(diagnoseInSteps(autoscaling, snapshot, seen));
}
