import { median } from '../../domain/collections';
import { MINUTE, SECOND } from '../../domain/kube/duration';
import { isDenied, type Problem } from '../../domain/reading';

/** How closely someone is looking. */
export type Attention = 'open' | 'visible' | 'background';

export const INTERVALS: Record<Attention, number> = { open: 10 * SECOND, visible: 30 * SECOND, background: 5 * MINUTE };

/** For what hardly changes, or is most likely not there. */
export const RARELY = 10 * MINUTE;

const MAX_BACKOFF = 8;
const AFTER_DENIAL = MINUTE;

/** The wait after a request has ended. `jitter` is 0 to 1, and keeps clusters from falling into step. */
export function nextDelay(interval: number, failures: number, problem: Problem | undefined, jitter: number): number {
  const backoff = Math.min(2 ** Math.max(failures - 1, 0), MAX_BACKOFF);
  const base = isDenied(problem) ? Math.max(interval, AFTER_DENIAL) : interval;

  return Math.max(Math.min(base * backoff, Math.max(base, RARELY)) * (0.9 + 0.2 * jitter), problem?.retryAfterMs ?? 0);
}

const PATIENCE = { least: SECOND, most: 8 * SECOND };

/** How long a request may take before it is suspected of hanging: well over what is usual, here and for that query. */
export function patienceFor(recentDurations: number[], ownDuration = 0): number {
  const usual = median(recentDurations) ?? 0;

  return Math.min(Math.max(3 * usual, 2 * ownDuration, PATIENCE.least), PATIENCE.most);
}
