// Rancher cannot pause one pool. With min = max the autoscaler leaves it alone, and a note keeps the old bounds.
import type { Pool } from '../sources/source';
import type { PoolEdit } from './draft';
import { readHoldNote } from './notes';
import { wholeNumber } from './validateScaling';

/** An empty pool cannot be held, since its maximum would be 0. */
export function canHold({ bounds, count, countManager }: Pool): boolean {
  const [min, max] = [bounds.min, bounds.max].map(wholeNumber);

  return min !== null && max !== null && min < max && !!count && countManager === null;
}

/** Someone has changed the bounds during the hold. */
function isDisturbed({ annotations, bounds }: Pool): boolean {
  const note = readHoldNote(annotations);

  return !!note && [bounds.min, bounds.max].some((bound) => wholeNumber(bound) !== note.heldAt);
}

export const releaseTo = ({ min, max }: { min?: string | number; max?: string | number }): PoolEdit => ({
  hold:    'release',
  enabled: (min ?? max) !== undefined,
  min:     String(min ?? ''),
  max:     String(max ?? ''),
});

export const releaseEdit = ({ annotations, bounds }: Pool): PoolEdit => releaseTo(readHoldNote(annotations) ?? bounds);

export const needsReleaseChoice = (pool: Pool, edit: PoolEdit | undefined): boolean =>
  edit?.hold === 'release' && !edit.chosen && isDisturbed(pool);
