/** Why a pod still waits when the cluster has come to rest. */
export const WAITS = [
  'at-max', 'cluster-limit', 'backoff', 'unhealthy', 'undeclared', 'storage', 'never-fits', 'unknown', 'expendable', 'node-bound',
] as const;

/** It gets a node that the autoscaler will ask for, one that it has asked for, or one that exists. */
export const PLACEMENTS = ['will-grow', 'coming', 'has-room'] as const;

export type Wait = (typeof WAITS)[number];
export type Placement = (typeof PLACEMENTS)[number];

/** What becomes of a pod without a node. */
export type Fate = Wait | Placement;

export const isWait = (fate: Fate): fate is Wait => WAITS.some((wait) => wait === fate);
