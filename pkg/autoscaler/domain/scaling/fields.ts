import type { Change } from '../model/patch';
import type { Setting } from '../model/settings';

export const SIZE_FIELDS = ['min', 'count', 'max'] as const;

export type SizeField = (typeof SIZE_FIELDS)[number];
export type Bound = 'min' | 'max';

/** `leftover` is another kind of bounds, or Rancher's copy of them, that must not outlive the edit. */
export type Field = SizeField | Setting | 'drains' | 'hold' | 'temporary' | 'leftover';

export interface FieldChange extends Change {
  field: Field;
}
