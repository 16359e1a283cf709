// What the autoscaler would do once the editor's changes are saved.
import { countOf } from '../collections';
import { isWait, type PodsOutcome, type PoolOutcome, resizeTo, simulate, type Simulation, withCount, withRanges } from '../forecast';
import type { LivePool } from '../model/livePool';
import { machinesIn } from '../model/pool';
import { wholeNumber } from '../model/wholeNumber';
import { settingsOf } from '../scaling/changes';
import type { PoolValues } from '../scaling/draft';
import type { Doubt } from '../scheduler/refusal';
import { needsNode } from '../state/waiting';
import { mayResize } from './counts';
import { posed } from './posed';
import { NO_QUESTION } from './question';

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
  /** The pods of the what-if from which the editor was opened. */
  asked: PodTally;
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

function asSaved(pool: LivePool, values: PoolValues): LivePool {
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

function podTally(outcomes: PodsOutcome[]): PodTally {
  return {
    total:   countOf(outcomes),
    placed:  countOf(outcomes.filter(({ fate }) => !isWait(fate))),
    unknown: countOf(outcomes.filter(({ fate }) => fate === 'unknown')),
  };
}

/** `changed` has the values of each pool that the draft changes, by its id. */
export function forecastDraft(simulation: Simulation, changed: Record<string, PoolValues>, question = NO_QUESTION): DraftForecast {
  const pools = simulation.pools.map((pool) => (Object.hasOwn(changed, pool.id) ? asSaved(pool, changed[pool.id]) : pool));
  const scenario = { ...resizeTo(pools, simulation), ...posed({ ...simulation, pools }, question).scenario };
  const outcome = withRanges(simulate(simulation, scenario), simulation, scenario);

  return {
    pools:     outcome.pools.filter(mayResize),
    waiting:   podTally(outcome.waiting.filter(({ pod }) => needsNode(pod, simulation.behaviour))),
    asked:     podTally([...outcome.arriving.flat(), ...question.loss ? outcome.displaced : []]),
    displaced: podTally(question.loss ? [] : outcome.displaced),
    isGuessed: scenario.isGuessed,
    lost:      outcome.lost.length,
    removable: outcome.removed,
    doubts:    outcome.doubts,
  };
}
