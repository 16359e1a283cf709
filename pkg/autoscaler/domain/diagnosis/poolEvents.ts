// Which pools an event is about. Many events do not say.
import type { CauseCode } from '../autoscaler/events/causes';
import { type History, isRemoval, shrinkFinder } from '../autoscaler/events/sizes';
import type { TimelineEvent } from '../autoscaler/events/timeline';
import { cached, present } from '../collections';
import { MINUTE } from '../kube/duration';
import { type ObjectRef, refOf } from '../kube/objects';
import { refKey } from '../kube/pods';
import { isAtMax, type LivePool } from '../model/livePool';
import { membershipOf } from '../model/membership';
import type { Snapshot } from '../model/snapshot';
import { timelineOf } from './answer';

export interface PoolEvent extends TimelineEvent {
  poolIds: string[];
  /** Events outlive their nodes and pods. False where the object is gone, or was not seen. */
  objectExists: boolean;
}

const LONGEST_BACKOFF = 30 * MINUTE;

export function withPools(pools: LivePool[], snapshot: Snapshot, histories: Map<string, History>): PoolEvent[] {
  const timeline = timelineOf(snapshot);
  const membership = membershipOf(pools, snapshot.machines);
  const byGroup = new Map(pools.map((pool) => [pool.groupName, pool]));
  const nodes = new Map(snapshot.nodes?.map((node) => [node.metadata.name, node]));
  const named = new Set(timeline.filter(({ object }) => object.kind === 'Pod').map(({ object }) => object.name));
  const namedPods = named.size ? snapshot.pods?.filter(({ metadata }) => named.has(metadata.name)) : [];
  const pods = new Set(namedPods?.map((pod) => refKey(refOf('Pod', pod))));
  const groupThatShrank = shrinkFinder(histories);
  const removed = new Map<string, LivePool | undefined>();
  const atMax = pools.filter(isAtMax).map(({ id }) => id);
  const failing = [...histories].filter(([, { failures }]) => failures.length);

  function ofNode(event: TimelineEvent): LivePool | undefined {
    const name = event.node ?? '';
    const node = nodes.get(name);

    if (node) {
      return membership.ofNode(node);
    }

    return isRemoval(event) ? cached(removed, name, () => byGroup.get(groupThatShrank(event.lastAt) ?? '')) : undefined;
  }

  /** The pools whose scale-up failed shortly before the event, or while it repeated. */
  function failedBefore({ firstAt, lastAt }: TimelineEvent): (LivePool | undefined)[] {
    const isNear = ({ at }: { at: number }) => at <= lastAt && at >= firstAt - LONGEST_BACKOFF;

    return failing.filter(([, { failures }]) => failures.some(isNear)).map(([group]) => byGroup.get(group));
  }

  function poolIdsOf(event: TimelineEvent): string[] {
    const causeOf = (wanted: CauseCode) => event.causes.find(({ code }) => code === wanted);
    const followsFailure = event.reason.startsWith('DeleteUnregistered') || !!causeOf('backoff');
    const full = causeOf('max-size')?.count === atMax.length ? atMax : [];
    const others = [
      ...event.groups.map((group) => byGroup.get(group)),
      ofNode(event),
      ...followsFailure ? failedBefore(event) : [],
    ].filter(present);

    return others.length ? [...new Set([...others.map(({ id }) => id), ...full])] : full;
  }

  function exists(object: ObjectRef): boolean {
    const known: Record<string, boolean> = { Node: nodes.has(object.name), Pod: pods.has(refKey(object)), ConfigMap: !!snapshot.configMap };

    return known[object.kind] ?? false;
  }

  return timeline.map((event) => ({ ...event, objectExists: exists(event.object), poolIds: poolIdsOf(event) }));
}
