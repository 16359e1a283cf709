// Turns a draft into what is wrong with it, what it would do, and what has to be written.
import { present, sum } from '../collections';
import type { Message } from '../message';
import { type Address, hasBounds, type Pool } from '../sources/source';
import { type Draft, type PoolEdit, type PoolValues, valuesOf } from './draft';
import { HOLD_NOTE, readHoldNote, writeNote } from './notes';
import { type Change, isApplied, type Write } from './patch';
import { type Setting, settingFault, SETTINGS } from './settings';
import { type Issue, type PoolContext, validateScaling, wholeNumber } from './validateScaling';

export const EFFECTS = [
  'enable',
  'disable',
  'bounds',
  'hold',
  'release',
  'add',
  'remove',
  'remove-undrained',
  'set-count',
  'set',
  'unset',
] as const;

export interface PoolReview {
  pool: Pool;
  values: PoolValues;
  touched: boolean;
  issues: Issue[];
  /** Empty while there are errors. */
  changes: Change[];
  effects: Message<(typeof EFFECTS)[number]>[];
}

export const isError = ({ severity }: Issue): boolean => severity === 'error';

export const settingsOf = ({ provider }: Pool): Setting[] => SETTINGS.filter((setting) => provider.settings[setting]);

const fewestMachines = ({ enabled, min, count }: PoolValues): number => wholeNumber(enabled ? min : count) ?? 1;

function capacityOf(pool: Pool, values: PoolValues): PoolContext['capacity'] {
  if (pool.provider.fromZero.every((setting) => values[setting].trim())) {
    return 'known';
  }

  return pool.mayInferCapacity ? 'unknown' : 'missing';
}

export function findIssues(pool: Pool, values: PoolValues, otherWorkers: number): Issue[] {
  const { enabled, min, count, max } = values;
  const context = { ...pool, otherWorkers, max: wholeNumber(pool.bounds.max), capacity: capacityOf(pool, values) };
  const settingIssues = settingsOf(pool).map((field) => {
    const code = enabled && settingFault(field, values[field].trim());

    return code && { field, code, severity: 'error' as const };
  });

  return [...validateScaling(enabled ? { min, count, max } : { count }, context), ...settingIssues.filter(present)];
}

/** A valid size as its number, and anything else as typed. */
const stored = (text: string): number | string => wholeNumber(text) ?? text;

/** What the fields of a pool hold, by where each is stored. */
export function fieldChanges(pool: Pool, address: Address, values: PoolValues): Record<string, Change> {
  const bound = (text: string) => (address.boundsAreText ? String(stored(text)) : stored(text));
  const settings = settingsOf(pool).map((setting) => [
    setting,
    { path: [...address.annotations, pool.provider.settings[setting]], value: values[setting].trim() || undefined },
  ]);

  return {
    min: { path: address.min, value: values.enabled ? bound(values.min) : undefined },
    max: { path: address.max, value: values.enabled ? bound(values.max) : undefined },
    ...(pool.countManager === null && { count: { path: address.count, value: stored(values.count) } }),
    ...(values.enabled && Object.fromEntries(settings)),
  };
}

function holdChange(pool: Pool, address: Address, edit: PoolEdit, values: PoolValues): Change | null {
  const path = [...address.annotations, HOLD_NOTE];

  if (edit.hold === 'hold') {
    // Holding again must not replace the bounds to restore with those of the first hold.
    const { min, max } = readHoldNote(pool.annotations) ?? pool.bounds;

    return { path, value: writeNote({ min: Number(min), max: Number(max), heldAt: Number(values.count) }) };
  }

  return edit.hold === 'release' || !values.enabled ? { path, value: undefined } : null;
}

function* boundsEffects(pool: Pool, edit: PoolEdit, values: PoolValues, changed: string[]): Generator<PoolReview['effects'][number]> {
  const next = { min: Number(values.min), max: Number(values.max) };

  if (edit.hold && values.enabled && changed.includes('hold')) {
    yield { code: edit.hold, values: next };
  } else if (values.enabled !== hasBounds(pool)) {
    yield values.enabled ? { code: 'enable', values: next } : { code: 'disable' };
  } else if (changed.includes('min') || changed.includes('max')) {
    yield { code: 'bounds', values: { ...next, oldMin: pool.bounds.min ?? '?', oldMax: pool.bounds.max ?? '?' } };
  }
}

function countEffect({ count: from, drains }: Pool, to: number): PoolReview['effects'][number] {
  if (from === null) {
    return { code: 'set-count', values: { to } };
  }

  return { code: to > from ? 'add' : drains ? 'remove' : 'remove-undrained', values: { from, to, count: Math.abs(to - from) } };
}

function reviewPool(pool: Pool, edit: PoolEdit, otherWorkers: number): PoolReview {
  const { address } = pool;
  const values = valuesOf(pool, edit);
  const issues = findIssues(pool, values, otherWorkers);
  const review = { pool, values, issues, touched: Object.keys(edit).length > 0, changes: [], effects: [] };

  if (!address || !review.touched || issues.some(isError)) {
    return review;
  }

  const hold = holdChange(pool, address, edit, values);
  const isEdited = (field: string) => field in edit || field === 'hold' || (['min', 'max'].includes(field) && ('enabled' in edit || 'hold' in edit));
  const pending = Object.entries({ ...fieldChanges(pool, address, values), ...(hold && { hold }) }).filter(
    ([field, change]) => isEdited(field) && !isApplied(address.document, change),
  );
  const changed = pending.map(([field]) => field);
  const settingEffects = SETTINGS.filter((setting) => changed.includes(setting)).map((setting) => ({
    code:   values[setting].trim() ? ('set' as const) : ('unset' as const),
    values: { setting, value: values[setting].trim() },
  }));

  return {
    ...review,
    changes: pending.map(([, change]) => change),
    effects: [
      ...boundsEffects(pool, edit, values, changed),
      ...(changed.includes('count') ? [countEffect(pool, Number(values.count))] : []),
      ...settingEffects,
    ],
  };
}

/** The fewest workers that all pools but this one may be left with. */
export function otherWorkersOf(pools: Pool[], draft: Draft): (pool: Pool) => number {
  const fewest = (pool: Pool) => (pool.worker ? fewestMachines(valuesOf(pool, draft[pool.id])) : 0);
  const total = sum(pools.map(fewest));

  return (pool) => total - fewest(pool);
}

export function reviewDraft(pools: Pool[], draft: Draft): PoolReview[] {
  const otherWorkers = otherWorkersOf(pools, draft);

  return pools.map((pool) => reviewPool(pool, draft[pool.id] ?? {}, otherWorkers(pool)));
}

export const warningsOf = ({ issues, changes }: PoolReview): Issue[] => (changes.length ? issues.filter((issue) => !isError(issue)) : []);

/** Equal for two reviews exactly when a user who approved one has approved the other. */
export const consequences = (review: PoolReview): string => JSON.stringify([review.effects, warningsOf(review)]);

/** The write for pools that live in one object. Validation rested on all three sizes, so all three are guarded. */
export function toWrite(reviews: PoolReview[]): Write {
  const changed = reviews.filter(({ changes }) => changes.length);

  return {
    changes:  changed.flatMap(({ changes }) => changes),
    reliesOn: changed.flatMap(({ pool: { address, countManager, provider }, values }) => address
      ? [
        ...address.identity,
        address.min,
        address.max,
        ...(countManager === null ? [address.count] : []),
        ...(wholeNumber(values.min) === 0
          ? provider.fromZero.map((setting) => [...address.annotations, provider.settings[setting] ?? ''])
          : []),
      ]
      : [],
    ),
  };
}
