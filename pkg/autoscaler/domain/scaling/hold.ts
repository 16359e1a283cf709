// Rancher cannot pause one pool. With min = max the autoscaler leaves it alone, and a note keeps the old bounds.
import type { Pool } from '../sources/source';
import type { PoolEdit } from './draft';
import { type HoldNote, readHoldNote } from './notes';
import { wholeNumber } from './validateScaling';

/** An empty pool cannot be held, since its maximum would be 0. */
export function canHold({ bounds, count, countManager }: Pool): boolean {
  const [min, max] = [bounds.min, bounds.max].map(wholeNumber);

  return min !== null && max !== null && min < max && !!count && countManager === null;
}

/** The note of a held pool whose bounds someone has changed since. */
export function disturbedHold({ annotations, bounds }: Pool): HoldNote | null {
  const note = readHoldNote(annotations);

  return note && [bounds.min, bounds.max].some((bound) => wholeNumber(bound) !== note.heldAt) ? note : null;
}

export const releaseTo = ({ min = '', max = '' }: { min?: string | number; max?: string | number }): PoolEdit => ({
  hold: 'release',
  min:  String(min),
  max:  String(max),
});

/** Without bounds where they were changed meanwhile: then the user has to choose. */
export const releaseEdit = (pool: Pool): PoolEdit => disturbedHold(pool) ? { hold: 'release' } : releaseTo(readHoldNote(pool.annotations) ?? {});

export const needsReleaseChoice = (edit: PoolEdit | undefined): boolean => edit?.hold === 'release' && edit.min === undefined && edit.max === undefined;
