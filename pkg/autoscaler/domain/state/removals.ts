// What the autoscaler's own events say about removing nodes.
import type { Behaviour } from '../autoscaler/behaviour';
import { buildTimeline, type TimelineEvent } from '../autoscaler/events/timeline';
import { cached, countOf, groupBy, maxBy, uniqueBy } from '../collections';
import { MINUTE, parseDuration } from '../kube/duration';
import type { LivePool } from '../model/livePool';
import type { Membership } from '../model/membership';
import type { Snapshot } from '../model/snapshot';

export interface FailedRemoval {
  count: number;
  /** The newest error. */
  text: string;
}

export interface Cooldown {
  cause: 'scale-up' | 'failure';
  until: number;
}

/** A failed node is tried again within about a quarter of an hour. After twice that, the trouble is over. */
const STILL_FAILING = 30 * MINUTE;

const eventsWith = ({ events = [] }: Snapshot, reason: string): TimelineEvent[] =>
  buildTimeline(events.filter((event) => event.reason === reason));

/** By name, the nodes whose removal has failed more than once, and lately. */
export function failedRemovals(snapshot: Snapshot): Map<string, FailedRemoval> {
  const now = Date.parse(snapshot.recordedAt);
  const onNodes = eventsWith(snapshot, 'ScaleDownFailed').filter(({ object }) => object.kind === 'Node');
  const failures = new Map<string, FailedRemoval>();

  for (const [node, events] of groupBy(onNodes, ({ object }) => object.name)) {
    const [newest] = events;
    const count = countOf(events);

    if (count > 1 && now - newest.lastAt < STILL_FAILING) {
      failures.set(node, { count, text: newest.message });
    }
  }

  return failures;
}

/** The autoscaler's default for how long a pod may take to end. */
export const LONG_DRAIN = 10 * MINUTE;

const REMOVAL_BEGINS = /^marked the node as toBeDeleted|^Scale-down: removing/;

/** Some providers, such as `rancher`, count a node that is being removed among the registered ones and nowhere else. */
function countsRemoval({ group }: LivePool): boolean {
  const { registered, ready, unready, notStarted } = group?.health ?? {};

  return (registered ?? 0) > (ready ?? 0) + (unready ?? 0) + (notStarted ?? 0);
}

/** Whether the report or the events hint at a drain that does not end. Only the node itself can confirm that. */
export function hintsAtSlowDrain(pools: LivePool[], { events = [], recordedAt }: Snapshot): boolean {
  const ofRemovals = buildTimeline(events.filter(({ reason }) => reason?.startsWith('ScaleDown')));
  const lastWords = uniqueBy(ofRemovals.filter(({ node }) => node), ({ node }) => node);
  const isOldStart = ({ message, lastAt }: TimelineEvent) => REMOVAL_BEGINS.test(message) && Date.parse(recordedAt) - lastAt > LONG_DRAIN;

  return pools.some(countsRemoval) || lastWords.some(isOldStart);
}

/** The autoscaler removes no node for a while after a scale-up or a failed removal: in any pool, unless a flag makes that local. */
export function cooldowns(snapshot: Snapshot, { flags }: Behaviour, membership: Membership): (pool?: LivePool) => Cooldown | null {
  const now = Date.parse(snapshot.recordedAt);
  const nodes = new Map(snapshot.nodes?.map((node) => [node.metadata.name, node]));

  function running(cause: Cooldown['cause'], reason: string, delay: string) {
    const all = eventsWith(snapshot, reason).map(({ lastAt, groups, object }) => {
      const node = nodes.get(object.name);

      return { cause, until: lastAt + (parseDuration(delay) ?? 0), group: node ? membership.ofNode(node)?.groupName : groups[0] };
    });

    return all.filter(({ until }) => until > now);
  }

  const all = [
    ...running('scale-up', 'ScaledUpGroup', flags['scale-down-delay-after-add']),
    ...running('failure', 'ScaleDownFailed', flags['scale-down-delay-after-failure']),
  ];
  const byPool = new Map<LivePool | undefined, Cooldown | null>();

  return (pool) => cached(byPool, pool, () => {
    const applying = flags['scale-down-delay-type-local'] ? all.filter(({ group }) => group === pool?.groupName) : all;
    const longest = maxBy(applying, ({ until }) => until);

    return longest ? { cause: longest.cause, until: longest.until } : null;
  });
}
