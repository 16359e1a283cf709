/** Worst first. */
export const STATES = [
  'unhealthy',
  'backoff',
  'not-running',
  'stale',
  'unreadable',
  'unreachable',
  'pods-waiting',
  'at-max',
  'paused',
  'no-access',
  'starting',
  'scaling-up',
  'scaling-down',
  'steady',
  'karpenter',
  'checking',
  'off',
] as const;
export type State = (typeof STATES)[number];
