// What an edit writes, and where.
import { HOLD_NOTE, TEMPORARY_NOTE, writeNote } from '../model/notes';
import { isApplied, valueAt } from '../model/patch';
import { type Address, hasBounds, holdOf, type Pool, type PoolAsGroup, staleCopies } from '../model/pool';
import { type Setting, SETTINGS } from '../model/settings';
import { wholeNumber } from '../model/wholeNumber';
import type { PoolEdit, PoolValues } from './draft';
import type { FieldChange } from './fields';
import { noteAfter } from './temporary';

/** An edit of a pool that can be written. */
export interface Editing {
  pool: Pool;
  address: Address;
  edit: PoolEdit;
  values: PoolValues;
}

export const settingsOf = ({ provider }: PoolAsGroup): Setting[] => SETTINGS.filter((setting) => provider.settings[setting]);

/** A valid size as its number, and anything else as typed. */
const asStored = (text: string): number | string => wholeNumber(text) ?? text;

const setsBothBounds = (edit: PoolEdit): boolean => 'enabled' in edit || 'hold' in edit || edit.temporary === 'restore';

const editsBounds = (edit: PoolEdit): boolean => 'min' in edit || 'max' in edit || setsBothBounds(edit);

function boundChanges({ address, edit, values }: Editing): FieldChange[] {
  const edited = (['min', 'max'] as const).filter((field) => field in edit || setsBothBounds(edit));

  return edited.map((field) => {
    const size = asStored(values[field]);
    const bound = address.boundsAreText ? String(size) : size;

    return { field, path: address[field], value: values.enabled ? bound : undefined };
  });
}

function countChanges({ pool, address, edit, values }: Editing): FieldChange[] {
  const isEdited = 'count' in edit || edit.hold === 'hold' || edit.temporary === 'restore';

  return isEdited && pool.countManager === null ? [{ field: 'count', path: address.count, value: asStored(values.count) }] : [];
}

function settingChanges({ pool, address, edit, values }: Editing): FieldChange[] {
  const edited = settingsOf(pool).filter((field) => field in edit && values.enabled);

  return edited.map((field) => ({
    field,
    path:  [...address.annotations, pool.provider.settings[field] ?? ''],
    value: values[field].trim() || undefined,
  }));
}

function drainChanges({ address: { drains: path, document }, edit, values }: Editing): FieldChange[] {
  const isChanged = path && 'drains' in edit && values.drains !== !!valueAt(document, path);

  return isChanged ? [{ field: 'drains', path, value: values.drains }] : [];
}

function leftoverChanges({ pool, address, values }: Editing): FieldChange[] {
  const bounds = { min: String(asStored(values.min)), max: String(asStored(values.max)) };
  // Turning on and off again a pool that had no bounds of this kind must leave those of another alone.
  const wouldTakeOver = hasBounds(pool) ? address.shadowed : [];
  const paths = values.enabled ? staleCopies(pool, bounds) : wouldTakeOver;

  return paths.map((path) => ({ field: 'leftover', path, value: undefined }));
}

function holdChanges({ pool, address, edit, values }: Editing): FieldChange[] {
  const path = [...address.annotations, HOLD_NOTE];
  const [min, max] = [values.min, values.max].map(wholeNumber);
  const hold = holdOf(pool);
  const isFixed = values.enabled && min === max;
  const staysHeld = edit.hold === 'hold' || (!!hold && isFixed && edit.hold !== 'release');

  if (!editsBounds(edit)) {
    return [];
  }
  if (!staysHeld) {
    return [{ field: 'hold', path, value: undefined }];
  }
  // A hold that is moved to another size still ends in the bounds from before it.
  const before = hold ?? pool.bounds;
  const note = { ...hold, min: Number(before.min), max: Number(before.max), heldAt: Number(max), ...edit.term };

  return [{ field: 'hold', path, value: writeNote(note) }];
}

/** A hold and its release leave the note alone, so that temporary bounds are still known as such afterwards. */
function temporaryChanges({ pool, address, edit, values }: Editing): FieldChange[] {
  const isAboutBounds = editsBounds(edit) || !!edit.term || !!edit.temporary;
  const note = noteAfter(pool, edit, values);

  if (!isAboutBounds || edit.hold || holdOf(pool)) {
    return [];
  }

  return [{ field: 'temporary', path: [...address.annotations, TEMPORARY_NOTE], value: note ? writeNote(note) : undefined }];
}

/** Only the fields that the user typed in. It may include values that are in place already. */
export const typedChanges = (editing: Editing): FieldChange[] =>
  [boundChanges, countChanges, settingChanges, drainChanges].flatMap((changesOf) => changesOf(editing));

/** All that is left to write: the typed fields, and what follows from them. */
export function pendingChanges(editing: Editing): FieldChange[] {
  const all = [...typedChanges(editing), ...leftoverChanges(editing), ...holdChanges(editing), ...temporaryChanges(editing)];

  return all.filter((change) => !isApplied(editing.address.document, change));
}
