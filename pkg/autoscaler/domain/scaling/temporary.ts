// Bounds for a while. A note keeps the earlier ones; nothing brings them back but a person.
import type { BoundChange, TemporaryNote } from '../model/notes';
import { holdOf, type Pool, temporaryOf } from '../model/pool';
import { wholeNumber } from '../model/wholeNumber';
import type { PoolEdit, PoolValues } from './draft';
import type { Bound } from './fields';

export const TERM_CODES = ['no-end', 'end-past'] as const;

export function termFault({ at, until }: { at: string; until: string }): (typeof TERM_CODES)[number] | null {
  if (Number.isNaN(Date.parse(until))) {
    return 'no-end';
  }

  return Date.parse(until) <= Date.parse(at) ? 'end-past' : null;
}

/** A temporary bound that is changed again still ends in its value from before the first change. */
function changeOf(bound: Bound, pool: Pool, values: PoolValues): BoundChange | undefined {
  const from = temporaryOf(pool)?.[bound]?.from ?? wholeNumber(pool.bounds[bound]);
  const to = wholeNumber(values[bound]);

  return from !== null && to !== null && from !== to ? { from, to } : undefined;
}

/** Whether the edit leaves something that could have an end. */
export function mayHaveTerm(pool: Pool, edit: PoolEdit, values: PoolValues): boolean {
  const changesBounds = !!(changeOf('min', pool, values) ?? changeOf('max', pool, values));

  return edit.hold === 'hold' || (values.enabled && changesBounds && !edit.hold && !holdOf(pool) && edit.temporary !== 'restore');
}

/** The note after an edit that is no hold. Without a term, a bound that is changed is changed for good. */
export function noteAfter(pool: Pool, { term, temporary }: PoolEdit, values: PoolValues): TemporaryNote | null {
  const before = temporaryOf(pool);
  const untouched = (bound: Bound) => (before?.[bound]?.to === wholeNumber(values[bound]) ? before?.[bound] : undefined);
  const [min, max] = (['min', 'max'] as const).map((bound) => (term ? changeOf(bound, pool, values) : untouched(bound)));
  const signed = term ?? before;

  return signed && values.enabled && !temporary && (min || max) ? { ...signed, min, max } : null;
}
