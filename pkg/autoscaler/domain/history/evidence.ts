// What the past says of the present bounds. The bounds of the past are not known.
import { lowestMinimum } from '../capacity/advice/causes';
import { maxBy, median, partition, present, sum } from '../collections';
import { DAY, HOUR } from '../kube/duration';
import type { LivePool } from '../model/livePool';
import { holdsQuorum, temporaryOf } from '../model/pool';
import type { Autoscaling } from '../state/describe';
import { type Column, hasData, type Metrics } from './metrics';

/** Fewer days may be one busy or one quiet spell. */
export const FEWEST_DAYS = 3;
const LONG_AT_MAXIMUM = HOUR;
/** Under this share of both CPU and memory is requested. */
const IDLE_BELOW = 0.5;
/** A lower minimum is sized so that no more than this share would be requested. */
const COMFORTABLE = 0.7;
/** Pods that wait nearly all the time most likely fit no pool at all. */
const ALWAYS = 0.9;
/** Among several pools, pods must have waited this many times as often at this one's maximum as below it. */
const TELLING = 2;

export interface ClusterBounds {
  min: number;
  max: number;
  /** The nodes that are in no autoscaled pool now. They count in both bounds. */
  others: number;
}

export interface BoundsEvidence {
  /** Null for the cluster as a whole. */
  pool: LivePool | null;
  min: number;
  max: number;
  peak: { size: number; at: number };
  /** In ms, and null where a metric is missing. */
  atMaxWaiting: number | null;
  atMinIdle: number | null;
  /** How much of the period has data. */
  covered: number;
  offer: { pool: LivePool; min?: number; max?: number } | null;
}

/** A line on the chart, with its bounds. */
interface Subject extends ClusterBounds {
  pool: LivePool | null;
  sizes: Column;
  /** The pool whose bounds the line speaks for. */
  speaksFor?: LivePool;
  /** Nothing else grows or shrinks, so the cluster's load is this line's. */
  isAlone: boolean;
}

/** Null where a pool's bounds or the number of other nodes are not known. */
export function clusterBoundsOf({ pools, report }: Autoscaling): ClusterBounds | null {
  const autoscaled = pools.filter((pool) => pool.autoscaled);
  const inGroups = sum(autoscaled.map(({ group, count }) => group?.health.registered ?? count ?? NaN));
  const inOtherPools = sum(pools.filter((pool) => !pool.autoscaled).map(({ count }) => count ?? NaN));
  const others = typeof report?.health.registered === 'number' ? Math.max(report.health.registered - inGroups, 0) : inOtherPools;
  const [min, max] = (['min', 'max'] as const).map((bound) => others + sum(autoscaled.map((pool) => pool[bound] ?? NaN)));

  return autoscaled.length && Number.isFinite(min + max) ? { min, max, others } : null;
}

function subjectsOf({ nodes, pools: lines }: Metrics, autoscaling: Autoscaling): Subject[] {
  const autoscaled = autoscaling.pools.filter((pool) => pool.autoscaled);
  const isAlone = autoscaled.length === 1;
  const bounds = clusterBoundsOf(autoscaling);
  const pools = autoscaled.flatMap((pool): Subject[] => {
    const { min, max, groupName } = pool;
    const sizes = lines.get(groupName ?? '');

    return sizes && min !== null && max !== null ? [{ pool, speaksFor: pool, sizes, min, max, others: 0, isAlone }] : [];
  });
  const speaksFor = isAlone && !pools.length ? autoscaled[0] : undefined;

  return [...bounds ? [{ ...bounds, pool: null, speaksFor, sizes: nodes, isAlone }] : [], ...pools].filter(({ sizes }) => hasData(sizes));
}

/**
 * The larger of the two shares that are requested, at one point; NaN in a gap. All requests are put on the autoscaled nodes,
 * or an idle control plane would make busy workers look idle.
 */
function loadAt(index: number, { requested, allocatable, nodes }: Metrics, others: number): number {
  const autoscaledShare = Math.max(1 - others / (nodes[index] ?? NaN), 0);
  const shareOf = (resource: 'cpu' | 'memory') =>
    (requested[resource][index] ?? NaN) / (autoscaledShare * (allocatable[resource][index] ?? NaN));

  return Math.max(shareOf('cpu'), shareOf('memory'));
}

/** How many nodes of the cluster's usual size the waiting pods usually asked for, at these points. */
function shortfallAt(indexes: number[], { waitingRequests, allocatable, nodes }: Metrics): number {
  function inNodes(resource: 'cpu' | 'memory'): number {
    const sizes = nodes.map((count, index) => (allocatable[resource][index] ?? NaN) / (count ?? NaN)).filter(Number.isFinite);
    const asked = indexes.map((index) => waitingRequests[resource][index]).filter(present);

    return (median(asked) ?? 0) / (median(sizes) || Infinity);
  }

  return Math.ceil(Math.max(inNodes('cpu'), inNodes('memory')));
}

function evidenceOf({ pool, speaksFor, sizes, min, max, others, isAlone }: Subject, metrics: Metrics, outside: number): BoundsEvidence {
  const { period: { step }, times, nodes, whileWaiting } = metrics;
  const points = sizes.flatMap((size, index) => (size === null ? [] : { size, index, load: loadAt(index, metrics, outside) }));
  const peak = maxBy(points, ({ size }) => size) ?? points[0];
  const covered = points.length * step;
  const spells = whileWaiting?.filter(({ group }) => group === (pool?.groupName ?? undefined));
  const byMax = partition(spells ?? [], ({ size }) => size >= max);
  const [waitedAtMax, waitedBelow] = byMax.map((some) => sum(some.map(({ ms }) => ms)));
  const idle = points.filter(({ size, load }) => size > 0 && size <= min && load < IDLE_BELOW);
  const atMaxWaiting = spells ? waitedAtMax : null;
  const atMinIdle = points.some(({ load }) => load >= 0) ? idle.length * step : null;

  function higherMax(): number | undefined {
    const [atMax, below] = partition(points, ({ size }) => size >= max);
    const isToBlame = isAlone || waitedAtMax * below.length > TELLING * waitedBelow * atMax.length;
    const waitsAlways = waitedAtMax + waitedBelow >= ALWAYS * covered;
    const shortfall = shortfallAt(atMax.map(({ index }) => index), metrics);

    return shortfall && waitedAtMax >= LONG_AT_MAXIMUM && isToBlame && !waitsAlways ? max - others + shortfall : undefined;
  }

  function lowerMin(target: LivePool): number | undefined {
    const needed = median(idle.map(({ index, load }) => Math.ceil(((nodes[index] ?? 0) - outside) * load / COMFORTABLE))) ?? Infinity;
    const lower = Math.max(needed, lowestMinimum(target));

    return isAlone && 2 * idle.length >= points.length && lower < min - others ? lower : undefined;
  }

  const isOpenToChange = speaksFor && min < max && !temporaryOf(speaksFor) && !holdsQuorum(speaksFor) && covered >= FEWEST_DAYS * DAY;
  const offer = isOpenToChange ? { pool: speaksFor, min: lowerMin(speaksFor), max: higherMax() } : null;

  return {
    pool,
    min,
    max,
    atMaxWaiting,
    atMinIdle,
    covered,
    peak:  { size: peak.size, at: times[peak.index] },
    offer: (offer?.min ?? offer?.max) === undefined ? null : offer,
  };
}

/** Each pool at its maximum saw the same waiting pods, so the nodes that they lacked are dealt out among them. */
function withSharedShortfall(rows: BoundsEvidence[]): BoundsEvidence[] {
  const raised = rows.filter(({ pool, offer }) => pool && offer?.max !== undefined);
  const shortfall = Math.max(...raised.map(({ max, offer }) => (offer?.max ?? max) - max));

  return rows.map((row) => {
    const { offer, max } = row;
    const share = Math.ceil((shortfall - raised.indexOf(row)) / raised.length);

    if (!offer || !raised.includes(row)) {
      return row;
    }

    return { ...row, offer: share > 0 || offer.min !== undefined ? { ...offer, max: share > 0 ? max + share : undefined } : null };
  });
}

/** For the cluster, and for each pool that has a line of its own. */
export function evidenceFor(metrics: Metrics, autoscaling: Autoscaling): BoundsEvidence[] {
  const outside = clusterBoundsOf(autoscaling)?.others ?? NaN;

  return withSharedShortfall(subjectsOf(metrics, autoscaling).map((subject) => evidenceOf(subject, metrics, outside)));
}

/** Some slack, for nodes that have just come or gone. */
export function holdsOtherClusters({ nodesNow }: Metrics, ownNodes: number | null | undefined): boolean {
  return (nodesNow ?? 0) > 1.25 * (ownNodes ?? Infinity) + 2;
}
