// What a change to a pool does, for the preview.
import type { Message } from '../message';
import { hasBounds, type Pool } from '../sources/source';
import type { PoolEdit, PoolValues } from './draft';
import { SETTINGS } from './settings';

export const EFFECTS = [
  'enable', 'disable', 'bounds', 'hold', 'release', 'end-hold', 'add', 'remove', 'remove-undrained', 'set-count', 'enforce', 'set', 'unset',
] as const;

export type Effect = Message<(typeof EFFECTS)[number]>;

function* boundsEffects(pool: Pool, edit: PoolEdit, values: PoolValues, changed: string[]): Generator<Effect> {
  const bounds = { min: Number(values.min), max: Number(values.max), oldMin: pool.bounds.min ?? '?', oldMax: pool.bounds.max ?? '?' };

  if (edit.hold && values.enabled && changed.includes('hold')) {
    yield { code: edit.hold, values: bounds };
  } else if (values.enabled !== hasBounds(pool)) {
    const keeps = pool.countManager !== null || Number(values.count) === (pool.replicas ?? pool.count);

    yield values.enabled ? { code: 'enable', values: bounds } : { code: 'disable', values: { keeps: String(keeps) } };
  } else if (changed.includes('min') || changed.includes('max')) {
    yield { code: 'bounds', values: bounds };
  } else if (changed.includes('hold')) {
    yield { code: 'end-hold' };
  }
}

/** Counted from the machines that exist: on a pool that has drifted, any write makes Rancher enforce the count. */
function* countEffects(pool: Pool, to: number, changed: string[]): Generator<Effect> {
  const from = pool.replicas ?? pool.count;

  if (from !== null && from !== to && pool.countManager === null) {
    yield { code: to > from ? 'add' : pool.drains ? 'remove' : 'remove-undrained', values: { from, to, count: Math.abs(to - from) } };
  } else if (changed.includes('count')) {
    yield { code: 'set-count', values: { to } };
  }
}

/** What becomes of a drifted pool when its object is written for another reason. */
export function enforcement(pool: Pool): Effect[] {
  const resize = pool.count === null ? [] : [...countEffects(pool, pool.count, [])];

  return resize.length ? [{ code: 'enforce' }, ...resize] : [];
}

export const removesMachines = ({ code }: Effect): boolean => code === 'remove' || code === 'remove-undrained';

/** `changed` names the fields that will be written. */
export function effectsOf(pool: Pool, edit: PoolEdit, values: PoolValues, changed: string[]): Effect[] {
  const settings = SETTINGS.filter((setting) => changed.includes(setting)).map((setting): Effect => {
    const value = values[setting].trim();

    return { code: value ? 'set' : 'unset', values: { setting, value } };
  });

  return changed.length
    ? [...boundsEffects(pool, edit, values, changed), ...countEffects(pool, Number(values.count), changed), ...settings]
    : [];
}
