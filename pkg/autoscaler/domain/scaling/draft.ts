import type { Term } from '../model/notes';
import { hasBounds, holdsQuorum, machinesIn, type Pool, type PoolRoles, type PoolSize, temporaryOf } from '../model/pool';
import { settingOf } from '../model/providers';
import { type Setting, SETTINGS } from '../model/settings';
import { wholeNumber } from '../model/wholeNumber';

export type Bound = 'min' | 'max';
export type SizeField = Bound | 'count';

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
  /** What each size was when the user entered theirs. */
  seen?: Partial<Record<SizeField, number | null>>;
  /** Changes nothing by itself, but every edit removes the pool's stale copies of its bounds. */
  tidy?: true;
}

/** By pool id. */
export type Draft = Record<string, PoolEdit>;

export const SIZE_FIELDS = ['min', 'count', 'max'] as const;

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

export function valuesOf(pool: Pool, { hold, term, temporary, chosenOver, seen, tidy, ...typed }: PoolEdit = {}): PoolValues {
  const live = liveValues(pool);
  const size = pool.replicas?.toString() ?? live.count;

  if (hold === 'hold') {
    return { ...live, min: size, count: size, max: size };
  }

  return { ...live, ...temporary === 'restore' && restoredSizes(pool), ...typed };
}

export const liveSize = (pool: PoolSize, field: SizeField): number | null =>
  (field === 'count' ? machinesIn(pool) : wholeNumber(pool.bounds[field]));

/** Adds what the user has just entered to their edit of a pool. */
export function withChange(pool: Pool, edit: PoolEdit, change: PoolEdit): PoolEdit {
  const next = { ...edit, ...change };
  const entered = SIZE_FIELDS.filter((field) => field in change);

  for (const field of entered) {
    next.seen = { ...next.seen, [field]: liveSize(pool, field) };
  }
  // A count typed back to what it is follows the autoscaler again, instead of later undoing its move.
  if (change.count === String(pool.count) && edit.temporary !== 'restore') {
    delete next.count;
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
