// Kept apart from the tallies, so that the page needs none of the simulation's code.
import { countOf, sum } from '../collections';
import type { Outcome, PoolOutcome } from '../forecast';
import type { Tally } from './tally';

export const stuckCount = ({ stuck }: Pick<Tally, 'stuck'>): number => countOf(stuck);

export const placedCount = ({ fit, onNewNodes }: Tally): number => fit + countOf(onNewNodes);

export const mayResize = ({ pool, range }: PoolOutcome): boolean => !range || range.some((size) => size !== pool.wanted);

/** In all autoscaled pools. Null where the size of one is not known. */
export const nodesAtRest = ({ pools }: Outcome): number | null =>
  (pools.some(({ to }) => to === null) ? null : sum(pools.map(({ to }) => to ?? 0)));
