// Turns a draft into what is wrong with it, what it would do, and what has to be written.
import type { Pool } from '../model/pool';
import { pendingChanges } from './changes';
import { type Draft, type PoolEdit, type PoolValues, valuesOf } from './draft';
import { type Effect, effectsOf, enforcement } from './effects';
import type { FieldChange } from './fields';
import { findIssues, isError } from './issues';
import { overwrites } from './overwrites';
import { type Surroundings, surroundingsOf } from './surroundings';
import { mayHaveTerm } from './temporary';
import type { Issue } from './validateScaling';

export interface PoolReview {
  pool: Pool;
  edit: PoolEdit;
  values: PoolValues;
  touched: boolean;
  issues: Issue[];
  /** Empty while there are errors. */
  changes: FieldChange[];
  effects: Effect[];
}

function reviewPool(pool: Pool, edit: PoolEdit, around: Surroundings): PoolReview {
  const values = valuesOf(pool, edit);
  const issues = findIssues(pool, edit, values, around);
  const touched = Object.keys(edit).some((key) => key !== 'began');

  if (!pool.address || !touched || issues.some(isError)) {
    return { pool, edit, values, issues, touched, changes: [], effects: [] };
  }
  const editing = { pool, address: pool.address, edit, values };
  const changes = pendingChanges(editing);
  const effects = effectsOf(editing, changes.map(({ field }) => field), around);
  const overwritten = edit.began ? overwrites(pool, edit.began, changes) : [];

  return { pool, edit, values, touched, changes, effects, issues: [...issues, ...overwritten] };
}

export const isWritten = ({ changes }: PoolReview): boolean => changes.length > 0;

export function reviewDraft(pools: Pool[], draft: Draft): PoolReview[] {
  const around = surroundingsOf(pools, draft);
  const reviews = pools.map((pool) => reviewPool(pool, draft[pool.id] ?? {}, around(pool)));
  const written = new Set(reviews.filter(isWritten).map(({ pool }) => pool.address?.document));

  // A write makes Rancher enforce the count of every pool in that object, also of those that were left alone.
  return reviews.map((review) => {
    const isBystander = !isWritten(review) && written.has(review.pool.address?.document);

    return isBystander ? { ...review, effects: enforcement(review.pool) } : review;
  });
}

/** Of a pool that is not itself changed, only the warnings about machines that it will gain or lose, or about why it is not. */
export function warningsOf(review: PoolReview): Issue[] {
  const warnings = review.issues.filter((issue) => !isError(issue));

  if (isWritten(review)) {
    return warnings;
  }

  return warnings.filter(({ field, code }) => code === 'turned-off' || (field === 'count' && review.effects.length > 0));
}

/** A fault in a pool that the user has not touched is shown, but does not stand in the way of fixing another. */
export const errorsOf = ({ touched, issues }: PoolReview): Issue[] => (touched ? issues.filter(isError) : []);

/** The edit holds the pool or changes its bounds, so the edit's own end covers it. */
export function takesTermOfEdit({ pool, edit, values }: PoolReview): boolean {
  const changesBounds = values.min !== pool.bounds.min || values.max !== pool.bounds.max;

  return !pool.readOnly && (edit.hold === 'hold' || changesBounds) && mayHaveTerm(pool, edit, values);
}
