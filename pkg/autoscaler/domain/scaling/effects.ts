// What a change to a pool does, for the preview.
import { present } from '../collections';
import type { Message } from '../message';
import { hasBounds, holdOf, machinesIn, type Pool, temporaryOf } from '../model/pool';
import { SETTINGS } from '../model/settings';
import type { Editing } from './changes';
import type { Field } from './fields';
import type { Surroundings } from './surroundings';
import { noteAfter } from './temporary';

export const EFFECTS = [
  'enable', 'disable', 'uninstall', 'bounds', 'hold', 'release', 'end-hold', 'temporary', 'for-good', 'tidy', 'drains',
  'add', 'remove', 'remove-undrained', 'set-count', 'enforce', 'set', 'unset',
] as const;

export type Effect = Message<(typeof EFFECTS)[number]>;

export const removesMachines = ({ code }: Effect): boolean => code === 'remove' || code === 'remove-undrained';

export const movesMachines = (effect: Effect): boolean => effect.code === 'add' || removesMachines(effect);

/** It cannot be told from the fields that were changed, and is not undone by typing the old values again. */
export const isSideEffect = ({ code }: Effect): boolean => ['end-hold', 'for-good', 'uninstall'].includes(code);

function* boundsEffects({ pool, edit, values }: Editing, changed: Field[]): Generator<Effect> {
  const { min: oldMin = '?', max: oldMax = '?' } = pool.bounds;
  const bounds = { min: Number(values.min), max: Number(values.max), oldMin, oldMax };
  const isFixed = values.enabled && bounds.min === bounds.max;

  if (edit.hold && values.enabled && changed.includes('hold')) {
    yield { code: edit.hold, values: bounds };

    return;
  }
  if (values.enabled && !hasBounds(pool)) {
    yield { code: 'enable', values: bounds };
  } else if (!values.enabled && hasBounds(pool)) {
    const keeps = pool.countManager !== null || Number(values.count) === machinesIn(pool);

    yield { code: 'disable', values: { keeps: String(keeps) } };
  } else if (changed.includes('min') || changed.includes('max')) {
    yield { code: 'bounds', values: bounds };
  }
  if (changed.includes('hold') && !isFixed) {
    const { min = 'none', max = 'none' } = holdOf(pool) ?? {};

    yield { code: 'end-hold', values: { min, max } };
  }
}

function termEffect({ pool, edit, values }: Editing, changed: Field[]): Effect | false {
  const [before, after] = [temporaryOf(pool), noteAfter(pool, edit, values)];
  const hasEnd = changed.includes('temporary') ? !!after : changed.includes('hold') && edit.hold === 'hold';
  const [min, max] = (['min', 'max'] as const).map((bound) => (after?.[bound] ? undefined : before?.[bound]?.from) ?? 'none');
  const endsForGood = (min !== 'none' || max !== 'none') && edit.temporary !== 'restore';

  if (edit.term && hasEnd) {
    return { code: 'temporary', values: { until: Date.parse(edit.term.until) } };
  }

  return changed.includes('temporary') && endsForGood && values.enabled && { code: 'for-good', values: { min, max } };
}

function resize(from: number, to: number, drains: boolean): Effect {
  const removal = drains ? 'remove' : 'remove-undrained';

  return { code: to > from ? 'add' : removal, values: { from, to, count: Math.abs(to - from) } };
}

/** Counted from the machines that exist: on a pool that has drifted, any write makes Rancher enforce the count. */
function countEffects({ pool, values }: Editing, changed: Field[]): Effect[] {
  const [from, to] = [machinesIn(pool), Number(values.count)];

  if (from !== null && from !== to && pool.countManager === null) {
    return [resize(from, to, values.drains)];
  }

  return changed.includes('count') ? [{ code: 'set-count', values: { to } }] : [];
}

function settingEffects({ values }: Editing, changed: Field[]): Effect[] {
  return SETTINGS.filter((setting) => changed.includes(setting)).map((setting) => {
    const value = values[setting].trim();

    return { code: value ? 'set' : 'unset', values: { setting, value } };
  });
}

/** What becomes of a drifted pool when its object is written for another reason. */
export function enforcement({ replicas, count, drains }: Pool): Effect[] {
  return replicas === null || count === null ? [] : [{ code: 'enforce' }, resize(replicas, count, drains)];
}

/** `changed` names the fields that will be written. */
export function effectsOf(editing: Editing, changed: Field[], { uninstalls }: Surroundings): Effect[] {
  const { values } = editing;
  const onlyTidies = changed.every((field) => field === 'leftover');
  const effects: (Effect | false)[] = [
    ...boundsEffects(editing, changed),
    termEffect(editing, changed),
    uninstalls && { code: 'uninstall' },
    onlyTidies && { code: 'tidy' },
    changed.includes('drains') && { code: 'drains', values: { drains: String(values.drains) } },
    ...countEffects(editing, changed),
    ...settingEffects(editing, changed),
  ];

  return changed.length ? effects.filter(present) : [];
}
