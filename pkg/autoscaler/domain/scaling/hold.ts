// Rancher cannot pause one pool. With min = max the autoscaler leaves it alone, and a note keeps the old bounds.
import { type HoldNote, readHoldNote } from '../model/notes';
import { holdOf, type Pool } from '../model/pool';
import { wholeNumber } from '../model/wholeNumber';
import type { PoolEdit } from './draft';

/** An empty pool cannot be held, since its maximum would be 0. */
export function canHold({ bounds, count, countManager }: Pool): boolean {
  const [min, max] = [bounds.min, bounds.max].map(wholeNumber);

  return min !== null && max !== null && min < max && !!count && countManager === null;
}

/** The note of a hold that has ended because someone changed the bounds. */
export const brokenHoldOf = (pool: Pool): HoldNote | null => (holdOf(pool) ? null : readHoldNote(pool.annotations));

export const releaseTo = ({ min, max }: { min?: string | number; max?: string | number }): PoolEdit => ({
  hold:    'release',
  enabled: (min ?? max) !== undefined,
  min:     String(min ?? ''),
  max:     String(max ?? ''),
});

/** To the bounds in the pool's note. */
export const RELEASE: PoolEdit = { hold: 'release' };

/** A choice holds only for the bounds that it was made over. */
export function needsReleaseChoice(pool: Pool, edit: PoolEdit = {}): boolean {
  const { chosenOver } = edit;
  const hasChosen = !!chosenOver && chosenOver.min === pool.bounds.min && chosenOver.max === pool.bounds.max;

  return edit.hold === 'release' && !holdOf(pool) && !hasChosen;
}
