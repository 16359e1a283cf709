import { readHoldNote, type Term } from '../model/notes';
import { hasBounds, holdsQuorum, machinesIn, type Pool, type PoolRoles, temporaryOf } from '../model/pool';
import { settingOf } from '../model/providers';
import { type Setting, SETTINGS } from '../model/settings';
import { wholeNumber } from '../model/wholeNumber';
import type { Bound, SizeField } from './fields';
import { type Stored, storedValues } from './overwrites';

/** A pool's fields, as typed. */
export type PoolValues = Record<SizeField | Setting, string> & { enabled: boolean; drains: boolean };

/** Only what the user touched. The rest follows the live pool, so it can never be written back stale. */
export interface PoolEdit extends Partial<PoolValues> {
  hold?: 'hold' | 'release';
  /** Makes the bounds or the hold temporary. */
  term?: Term;
  /** Ends temporary bounds: back to the earlier ones, or with the present ones for good. */
  temporary?: 'restore' | 'keep';
  /** The changed bounds that the user saw when they chose which ones to release to. */
  chosenOver?: Pool['bounds'];
  /** The pool as the user saw it when they began to edit it. */
  began?: Stored;
  /** Its machines when they began to enter a count. */
  countSeen?: number | null;
  /** Changes nothing by itself, but every edit removes the pool's stale copies of its bounds. */
  tidy?: true;
}

/** By pool id. */
export type Draft = Record<string, PoolEdit>;

export function liveValues(pool: Pool): PoolValues {
  const settings = SETTINGS.map((setting) => [setting, settingOf(pool, setting) ?? '']);

  return {
    ...Object.fromEntries(settings) as Record<Setting, string>,
    enabled: hasBounds(pool),
    drains:  pool.drains,
    min:     pool.bounds.min ?? '',
    count:   pool.count?.toString() ?? '',
    max:     pool.bounds.max ?? '',
  };
}

/** From the pool as it is now, so that a bound which someone has changed since stays. The count moves only if it must. */
function restoredSizes(pool: Pool): Partial<PoolValues> {
  const { min, max } = temporaryOf(pool) ?? {};
  const count = pool.count === null ? null : Math.min(Math.max(pool.count, min?.from ?? 0), max?.from ?? Infinity);

  return { ...min && { min: String(min.from) }, ...max && { max: String(max.from) }, ...count !== null && { count: String(count) } };
}

/** From the note as it is now, which is the one that the editor shows. */
function releasedBounds({ annotations }: Pool): Partial<PoolValues> {
  const note = readHoldNote(annotations);

  return note ? { enabled: true, min: String(note.min), max: String(note.max) } : {};
}

export function valuesOf(pool: Pool, { hold, term, temporary, chosenOver, began, countSeen, tidy, ...typed }: PoolEdit = {}): PoolValues {
  const live = liveValues(pool);
  const size = pool.replicas?.toString() ?? live.count;

  if (hold === 'hold') {
    return { ...live, min: size, count: size, max: size };
  }

  return { ...live, ...hold === 'release' && releasedBounds(pool), ...temporary === 'restore' && restoredSizes(pool), ...typed };
}

/** Restore replaces the sizes that were typed before it, and taking it back takes its sizes with it. */
function keptOf(edit: PoolEdit, change: PoolEdit): PoolEdit {
  const { enabled, min, count, max, countSeen, ...others } = edit;
  const switchesRestore = 'temporary' in change && [edit.temporary, change.temporary].includes('restore');

  return switchesRestore ? others : edit;
}

/** Adds what the user has just entered to their edit of a pool. */
export function withChange(pool: Pool, edit: PoolEdit, change: PoolEdit): PoolEdit {
  const next = { ...keptOf(edit, change), ...change };

  // Whoever chooses between two pairs of bounds has just been shown the pool anew.
  if (!next.began || change.chosenOver) {
    next.began = storedValues(pool);
  }
  if ('count' in change && !('countSeen' in next)) {
    next.countSeen = machinesIn(pool);
  }
  // A count typed back to what it is follows the autoscaler again, instead of later undoing its move.
  if (change.count === String(pool.count) && next.temporary !== 'restore') {
    delete next.count;
    delete next.countSeen;
  }

  return next;
}

/** Bounds around the current count: room to double, and to halve unless the pool holds a quorum. */
function proposeBounds(pool: PoolRoles, now: number): Pick<PoolValues, Bound> {
  const min = holdsQuorum(pool) ? now : Math.ceil(now / 2);
  const max = Math.max(2 * now, now + 2);

  return { min: String(min), max: String(max) };
}

/** Turns autoscaling on or off. Where the count is unset or has drifted, the machines that exist are kept. */
export function toggleEdit(pool: Pool, { min, max, count }: PoolValues, enabled: boolean): PoolEdit {
  const isCountUntouched = count === String(pool.count ?? '');
  const existing = isCountUntouched ? pool.replicas : null;
  const size = existing ?? wholeNumber(count) ?? pool.count ?? 1;
  const needsBounds = enabled && !min && !max;

  return {
    enabled,
    ...needsBounds && proposeBounds(pool, size),
    ...existing !== null && { count: String(existing) },
  };
}
