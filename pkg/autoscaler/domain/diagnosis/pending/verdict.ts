import { countOf, groupBy, present } from '../../collections';
import { type Demand, doubtsOf, placedIn } from '../../forecast/grow/demand';
import { STANDSTILLS } from '../../forecast/grow/standstill';
import { type Simulation, sizeOf } from '../../forecast/simulation';
import type { LivePool } from '../../model/livePool';

export const VERDICTS = [...STANDSTILLS, 'halted', 'will-grow', 'coming', 'has-room'] as const;

/** The one answer to "will these pods get a node?". */
export type Verdict = (typeof VERDICTS)[number];

/** A higher maximum that would give waiting pods a node. */
export interface Raise {
  pool: LivePool;
  /** The size that the pool would grow to, for all workloads that wait for it. */
  max: number;
  /** How many pods of this workload that helps. */
  count: number;
}

export function raisesFor(demands: Demand[], simulation: Simulation): Raise[] {
  const byPool = groupBy(placedIn(demands, 'raised'), ({ pool }) => pool);

  return [...byPool].flatMap(([pool, placements]) => {
    const count = countOf(placements);
    const max = (pool && sizeOf(simulation, pool)) ?? 0;

    // Pods that spread may go on to a pool that had room all along, once another pool's maximum is out of the way.
    return pool && max > (pool.max ?? 0) ? [{ pool, count, max }] : [];
  });
}

/** For pods that all get a node within the present bounds. */
export function verdictOfPlaced(demands: Demand[], isHalted: boolean): Verdict {
  if (placedIn(demands, 'new').length) {
    const isCertain = !doubtsOf(demands).length;
    const running = isCertain ? 'will-grow' : 'unknown';

    return isHalted ? 'halted' : running;
  }

  return placedIn(demands, 'coming').length ? 'coming' : 'has-room';
}

export function poolsTaking(demands: Demand[]): LivePool[] {
  const placements = [...placedIn(demands, 'coming'), ...placedIn(demands, 'new')];

  return [...new Set(placements.map(({ pool }) => pool))].filter(present);
}
