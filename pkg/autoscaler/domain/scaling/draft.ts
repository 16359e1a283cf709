import { settingOf } from '../sources/providers';
import { hasBounds, type Pool } from '../sources/source';
import { type Setting, SETTINGS } from './settings';
import { wholeNumber } from './validateScaling';

/** A pool's fields, as typed. */
export type PoolValues = Record<'min' | 'count' | 'max' | Setting, string> & { enabled: boolean };

/** Only what the user touched. The rest follows the live pool, so it can never be written back stale. */
export interface PoolEdit extends Partial<PoolValues> {
  hold?: 'hold' | 'release';
  /** The user has chosen the bounds to release to, although they were changed during the hold. */
  chosen?: boolean;
  /** The live count when `count` was entered. */
  countSeen?: number | null;
}

/** By pool id. */
export type Draft = Record<string, PoolEdit>;

function liveValues(pool: Pool): PoolValues {
  const settings = Object.fromEntries(SETTINGS.map((setting) => [setting, settingOf(pool, setting) ?? ''])) as Record<Setting, string>;

  return {
    ...settings,
    enabled: hasBounds(pool),
    min:     pool.bounds.min ?? '',
    count:   pool.count?.toString() ?? '',
    max:     pool.bounds.max ?? '',
  };
}

export function valuesOf(pool: Pool, { hold, chosen, countSeen, ...typed }: PoolEdit = {}): PoolValues {
  const live = liveValues(pool);
  const size = pool.replicas?.toString() ?? live.count;

  return hold === 'hold' ? { ...live, min: size, count: size, max: size } : { ...live, ...typed };
}

/** Bounds around the current count: room to double, and to halve unless the pool holds a quorum. */
function proposeBounds({ etcd, controlPlane }: Pool, now: number): Pick<PoolValues, 'min' | 'max'> {
  return { min: String(etcd || controlPlane ? now : Math.ceil(now / 2)), max: String(Math.max(2 * now, now + 2)) };
}

/** Turns autoscaling on or off. Where the count is unset or has drifted, the machines that exist are the ones to keep. */
export function toggleEdit(pool: Pool, { min, max, count }: PoolValues, enabled: boolean): PoolEdit {
  const existing = count === String(pool.count ?? '') ? pool.replicas : null;

  return {
    enabled,
    ...enabled && !min && !max && proposeBounds(pool, existing ?? wholeNumber(count) ?? pool.count ?? 1),
    ...existing !== null && { count: String(existing) },
  };
}
