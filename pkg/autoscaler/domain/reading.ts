export const PROBLEMS = [
  'forbidden',
  'unauthorized',
  'logged-out',
  'not-found',
  'out-of-reach',
  'conflict',
  'expired',
  'invalid',
  'throttled',
  'server',
  'unexpected-reply',
  'timeout',
  'offline',
  'not-ready',
] as const;

/** Why a request gave no answer. */
export interface Problem {
  kind: (typeof PROBLEMS)[number];
  /** The server's own words, or for `forbidden` the permission that is missing. */
  detail: string;
  retryAfterMs?: number;
}

/** What is known of a polled resource. A failed refresh adds `problem` and keeps `value`. Times are the server's. */
export interface Reading<T> {
  value?: T;
  readAt?: number;
  problem?: Problem;
  failedAt?: number;
  failingSince?: number;
}

export const isDenied = (problem?: Problem): boolean => problem?.kind === 'forbidden' || problem?.kind === 'unauthorized';
