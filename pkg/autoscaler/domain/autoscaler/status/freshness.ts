import { MINUTE } from '../../kube/duration';
import type { Reading } from '../../reading';
import type { Status } from './parseStatus';

/** The autoscaler reports every 10 s by default. */
export const STALE_AFTER = 3 * MINUTE;

/** Measured when it was read, so that a report does not go stale merely because nobody was looking. */
export const isFresh = ({ value, readAt = 0 }: Reading<Status | null>): boolean =>
  !!value?.report && readAt - value.report.time <= STALE_AFTER;
