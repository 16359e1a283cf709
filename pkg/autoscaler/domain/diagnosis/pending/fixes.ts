import { present } from '../../collections';
import { RELEASE } from '../../scaling/hold';
import { capacityFix, editFix, type Fix } from '../findings/finding';
import type { PendingWorkload } from './explainPending';
import type { Raise } from './verdict';

/** A held pool is released instead, since a new maximum would lose the bounds that it is to get back. */
export function raiseFix({ pool, max }: Raise): Fix | null {
  return pool.hold ? editFix(pool, 'release', RELEASE) : editFix(pool, 'raise-max', { max: String(max) });
}

/** The same as the findings offer. */
export function fixesFor({ verdict, raises, fits }: PendingWorkload): Fix[] {
  const fixes = verdict === 'undeclared' ? [capacityFix(fits[0].pool)] : raises.map(raiseFix);

  return fixes.filter(present);
}
