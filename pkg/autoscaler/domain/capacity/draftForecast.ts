// What the autoscaler would do once the editor's changes are saved.
import { sum } from '../collections';
import { type Fate, placedCount, type PoolOutcome, project, type Stuck, stuckCount } from '../forecast/project';
import { withCount, withPools } from '../forecast/resize';
import type { LivePool } from '../model/livePool';
import { machinesIn } from '../model/pool';
import type { Snapshot } from '../model/snapshot';
import { wholeNumber } from '../model/wholeNumber';
import { settingsOf } from '../scaling/changes';
import type { PoolReview } from '../scaling/review';
import type { Doubt } from '../scheduler/refusal';
import type { Autoscaling } from '../state/describe';
import type { Steps } from '../steps';

/** Pods that need a node. */
export interface PodTally {
  total: number;
  placed: number;
  /** It is not known whether these get one. */
  unknown: number;
}

export interface DraftForecast {
  /** The pools that the autoscaler would resize, or of which that is not known. `pool` is as it would be saved. */
  pools: PoolOutcome[];
  waiting: PodTally;
  /** The pods of the machines that saving removes. */
  displaced: PodTally;
  /** Of those, the ones without a controller to make them again. They are not in `displaced`. */
  lost: number;
  /** Other machines may be removed, with other pods. */
  isGuessed: boolean;
  /** The nodes that could go then. */
  removable: string[];
  doubts: Doubt[];
}

function asSaved(pool: LivePool, { values }: PoolReview): LivePool {
  const settings = settingsOf(pool).map((setting) => [pool.provider.settings[setting], values[setting].trim() || undefined]);
  const count = wholeNumber(values.count);
  const saved = {
    ...pool,
    autoscaled:  values.enabled,
    min:         wholeNumber(values.min),
    max:         wholeNumber(values.max),
    annotations: { ...pool.annotations, ...Object.fromEntries(settings) },
  };

  if (count === null || count === machinesIn(pool) || pool.countManager !== null) {
    return saved;
  }

  // Only a group's coming nodes are simulated, so a pool that is sized by hand counts as a group of that fixed size.
  return withCount(values.enabled ? saved : { ...saved, autoscaled: true, min: count, max: count }, count);
}

function tallyOf(fates: Fate[], counts: (stuck: Stuck) => boolean = () => true): PodTally {
  const stuck = fates.flatMap((fate) => fate.stuck).filter(counts);
  const unknown = stuck.filter(({ code }) => code === 'unknown');
  const placed = sum(fates.map(placedCount));

  return { placed, total: placed + stuckCount({ stuck }), unknown: stuckCount({ stuck: unknown }) };
}

/** As in the cluster's state, these two kinds do not count as waiting. */
const waitsForNode = ({ code }: Stuck): boolean => code !== 'expendable' && code !== 'node-bound';

export function* forecastDraft(autoscaling: Autoscaling, snapshot: Snapshot, reviews: PoolReview[]): Steps<DraftForecast> {
  const reviewOf = new Map(reviews.map((review) => [review.pool.id, review]));
  const pools = autoscaling.pools.map((pool) => {
    const review = reviewOf.get(pool.id);

    return review?.effects.length ? asSaved(pool, review) : pool;
  });
  const { lost, isGuessed, ...scenario } = withPools(autoscaling, snapshot, pools);
  const projection = yield* project(scenario, { shrinks: true });

  return {
    pools:     projection.pools.filter(({ pool, to }) => to !== pool.wanted),
    waiting:   tallyOf([projection.refused], waitsForNode),
    displaced: tallyOf(projection.arriving),
    isGuessed,
    lost:      lost.length,
    removable: projection.removed.map(({ metadata }) => metadata.name),
    doubts:    projection.doubts,
  };
}
