// Nothing is overwritten unannounced: all that a save would change is compared with what the user saw when they began.
import { present } from '../collections';
import { readHoldNote, readTemporaryNote } from '../model/notes';
import { type Path, valueAt } from '../model/patch';
import type { Pool } from '../model/pool';
import { isSetting } from '../model/settings';
import type { FieldChange } from './fields';
import type { Issue } from './validateScaling';

export const OVERWRITE_CODES = ['bound-moved', 'setting-moved', 'hold-moved', 'term-moved', 'field-moved'] as const;

/** Each value of a pool that we may write. By the last key of its path, since pools can be reordered. */
export type Stored = Record<string, unknown>;

const keyOf = (path: Path): string => String(path.at(-1));

export function storedValues({ address, annotations }: Pool): Stored {
  const paths = address ? [address.min, address.max, address.drains, ...address.shadowed].filter(present) : [];

  return { ...annotations, ...Object.fromEntries(paths.map((path) => [keyOf(path), valueAt(address?.document, path)])) };
}

function describe({ field, path, value }: FieldChange, theirs: unknown, { annotations }: Pool): Pick<Issue, 'code' | 'values'> {
  const values = { from: String(theirs ?? 'none'), to: String(value ?? 'none') };

  if (field === 'min' || field === 'max') {
    return { code: 'bound-moved', values: { field, ...values } };
  }
  if (field === 'hold') {
    const { min = 'none', max = 'none', until = 'none', reason = 'none' } = readHoldNote(annotations) ?? {};

    return { code: 'hold-moved', values: { min, max, reason, end: Date.parse(until) || 'none' } };
  }
  if (field === 'temporary') {
    const { by = 'none', until = 'none', reason = 'none' } = readTemporaryNote(annotations) ?? {};

    return { code: 'term-moved', values: { by, reason, end: Date.parse(until) || 'none' } };
  }

  return isSetting(field)
    ? { code: 'setting-moved', values: { setting: field, ...values } }
    : { code: 'field-moved', values: { key: keyOf(path), ...values } };
}

/** The count has a rule of its own, since the autoscaler moves it. So does Rancher its copies of the bounds. */
export function overwrites(pool: Pool, began: Stored, changes: FieldChange[]): Issue[] {
  const now = storedValues(pool);
  const copies = Object.values(pool.address?.copies ?? {}).map(keyOf);
  const isByPeople = ({ field, path }: FieldChange) => field !== 'count' && !copies.includes(keyOf(path));
  const hasMoved = ({ path }: FieldChange) => now[keyOf(path)] !== began[keyOf(path)];

  return changes
    .filter((change) => isByPeople(change) && hasMoved(change))
    .map((change) => ({ field: change.field, severity: 'warning', ...describe(change, now[keyOf(change.path)], pool) }));
}
