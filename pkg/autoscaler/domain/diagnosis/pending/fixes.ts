import { offerEdit } from '../../capacity/offers';
import { RELEASE } from '../../scaling/hold';
import { capacityFix, editFix, type Fix } from '../findings/finding';
import type { PendingWorkload } from './explainPending';
import type { Raise } from './verdict';

/** A held pool is released instead, since a new maximum would lose the bounds that it is to get back. */
export function raiseFix({ pool, max }: Raise): Fix | null {
  return pool.hold ? editFix(pool, 'release', RELEASE) : editFix(pool, 'raise-max', { max: String(max) });
}

/** The same as the findings offer. Several maximums help only together, so they are one action. */
export function fixFor({ verdict, raises, fits }: PendingWorkload): Fix | null {
  const draft = raises.length > 1 && offerEdit(raises);

  if (verdict === 'undeclared') {
    return capacityFix(fits[0].pool);
  }

  return draft ? { action: 'edit-pools', label: 'raise-maximums', draft } : raises.map(raiseFix)[0] ?? null;
}
