// Turns a draft into what is wrong with it, what it would do, and what has to be written.
import { present } from '../collections';
import { settingOf } from '../sources/providers';
import { type Address, hasBounds, type Pool } from '../sources/source';
import { type Draft, type PoolEdit, type PoolValues, valuesOf } from './draft';
import { type Effect, effectsOf, enforcement } from './effects';
import { HOLD_NOTE, readHoldNote, writeNote } from './notes';
import { type Change, isApplied, type Path, type Write } from './patch';
import { type Setting, settingFault, SETTINGS } from './settings';
import { type Surroundings, surroundingsOf } from './surroundings';
import { type Issue, type PoolContext, validateScaling, wholeNumber } from './validateScaling';

export interface PoolReview {
  pool: Pool;
  values: PoolValues;
  touched: boolean;
  issues: Issue[];
  /** Empty while there are errors. */
  changes: Change[];
  effects: Effect[];
}

export const isError = ({ severity }: Issue): boolean => severity === 'error';

export const settingsOf = ({ provider }: Pool): Setting[] => SETTINGS.filter((setting) => provider.settings[setting]);

function capacityOf(pool: Pool, values: PoolValues): PoolContext['capacity'] {
  if (pool.provider.fromZero.every((setting) => values[setting].trim())) {
    return 'known';
  }

  return pool.mayInferCapacity ? 'unknown' : 'missing';
}

export function findIssues(pool: Pool, values: PoolValues, around: Surroundings & Pick<PoolContext, 'countSeen'>): Issue[] {
  const { enabled, min, count, max } = values;
  const context = {
    ...pool,
    ...around,
    count:        pool.replicas ?? pool.count,
    max:          wholeNumber(pool.bounds.max),
    capacity:     capacityOf(pool, values),
    writesUnread: pool.boundsUnread && (min !== pool.bounds.min || max !== pool.bounds.max),
  };
  const settingIssues = settingsOf(pool).map((field) => {
    // A fault that was there before must not stand in the way of an urgent change, unless that change rests on it.
    const matters = values[field] !== (settingOf(pool, field) ?? '') || (wholeNumber(min) === 0 && pool.provider.fromZero.includes(field));
    const code = enabled && matters && settingFault(field, values[field].trim());

    return code && { field, code, severity: 'error' as const };
  });

  return [...validateScaling(enabled ? { min, count, max } : { count }, context), ...settingIssues.filter(present)];
}

/** A valid size as its number, and anything else as typed. */
const stored = (text: string): number | string => wholeNumber(text) ?? text;

/** What the fields of a pool hold, by where each is stored. */
function fieldChanges(pool: Pool, address: Address, values: PoolValues): Record<string, Change> {
  const bound = (text: string) => (address.boundsAreText ? String(stored(text)) : stored(text));
  // Turning on and off again a pool that had no bounds of this kind must leave those of another alone.
  const shadowed = hasBounds(pool) ? address.shadowed : [];
  const settings = settingsOf(pool).map((setting) => [
    setting,
    { path: [...address.annotations, pool.provider.settings[setting]], value: values[setting].trim() || undefined },
  ]);

  return {
    min: { path: address.min, value: values.enabled ? bound(values.min) : undefined },
    max: { path: address.max, value: values.enabled ? bound(values.max) : undefined },
    ...(pool.countManager === null && { count: { path: address.count, value: stored(values.count) } }),
    ...Object.fromEntries(
      values.enabled ? settings : shadowed.map((path, index) => [`shadowed${ index }`, { path, value: undefined }]),
    ),
  };
}

function holdChange(pool: Pool, address: Address, edit: PoolEdit, values: PoolValues): Change | null {
  const path = [...address.annotations, HOLD_NOTE];

  if (edit.hold === 'hold') {
    // Holding again must not replace the bounds to restore with those of the first hold.
    const { min, max } = readHoldNote(pool.annotations) ?? pool.bounds;

    return { path, value: writeNote({ min: Number(min), max: Number(max), heldAt: Number(values.count) }) };
  }

  const scalesAgain = ('min' in edit || 'max' in edit) && wholeNumber(values.min) !== wholeNumber(values.max);

  return edit.hold === 'release' || !values.enabled || scalesAgain ? { path, value: undefined } : null;
}

function isEdited(field: string, edit: PoolEdit): boolean {
  const isBound = /^(min|max|shadowed)/.test(field);

  return (
    field in edit || field === 'hold' || (isBound && ('enabled' in edit || 'hold' in edit)) || (field === 'count' && edit.hold === 'hold')
  );
}

/** What an edit writes, by field. It may include values that are in place already. */
export function editedChanges(pool: Pool, address: Address, edit: PoolEdit, values: PoolValues): [string, Change][] {
  const hold = holdChange(pool, address, edit, values);

  return Object.entries({ ...fieldChanges(pool, address, values), ...(hold && { hold }) }).filter(([field]) => isEdited(field, edit));
}

function reviewPool(pool: Pool, edit: PoolEdit, surroundings: Surroundings): PoolReview {
  const { address } = pool;
  const values = valuesOf(pool, edit);
  const issues = findIssues(pool, values, { ...surroundings, countSeen: edit.countSeen });
  const touched = Object.keys(edit).length > 0;
  const changes = address && touched && !issues.some(isError) ? editedChanges(pool, address, edit, values) : [];
  const pending = new Map(changes.filter(([, change]) => !isApplied(address?.document, change)));

  return { pool, values, issues, touched, changes: [...pending.values()], effects: effectsOf(pool, edit, values, [...pending.keys()]) };
}

export function reviewDraft(pools: Pool[], draft: Draft): PoolReview[] {
  const around = surroundingsOf(pools, draft);
  const reviews = pools.map((pool) => reviewPool(pool, draft[pool.id] ?? {}, around(pool)));
  const written = new Set(reviews.filter(({ changes }) => changes.length).map(({ pool }) => pool.address?.document));

  // A write makes Rancher enforce the count of every pool in that object, also of those that were left alone.
  return reviews.map((review) => !review.changes.length && written.has(review.pool.address?.document)
    ? { ...review, effects: enforcement(review.pool) }
    : review);
}

/** Of a pool that is not itself changed, only the warnings about machines that it will gain or lose. */
export function warningsOf({ issues, changes, effects }: PoolReview): Issue[] {
  return issues.filter((issue) => !isError(issue) && (changes.length || (effects.length && issue.field === 'count')));
}

/** Equal for two reviews exactly when a user who approved one has approved the other. */
export const consequences = (review: PoolReview): string => JSON.stringify([review.effects, warningsOf(review)]);

/** Validation rested on all three sizes, and for a minimum of 0 on the capacity. */
function restsOn({ pool: { address, countManager, provider }, values }: PoolReview): Path[] {
  const capacity = wholeNumber(values.min) === 0 ? provider.fromZero.flatMap((setting) => provider.settings[setting] ?? []) : [];

  return address
    ? [
      ...address.identity,
      address.min,
      address.max,
      ...(countManager === null ? [address.count] : []),
      ...capacity.map((key) => [...address.annotations, key]),
    ]
    : [];
}

/** The write for the pools that live in one object. */
export function toWrite(reviews: PoolReview[]): Write {
  const holdsQuorum = ({ pool }: PoolReview) => pool.etcd || pool.controlPlane;
  const changed = reviews.filter(({ changes }) => changes.length);
  // Such a pool may be emptied only because another still has its role.
  const emptiesQuorum = changed.some((review) => holdsQuorum(review) && wholeNumber(review.values.count) === 0);

  return {
    changes:  changed.flatMap(({ changes }) => changes),
    reliesOn: [...changed, ...(emptiesQuorum ? reviews.filter(holdsQuorum) : [])].flatMap(restsOn),
  };
}
