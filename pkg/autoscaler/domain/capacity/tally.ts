// Outcomes, added up for a sentence.
import { countOf, groupBy } from '../collections';
import { isWait, type PodsOutcome, type Wait } from '../forecast';
import { podRequests, type Resources } from '../kube/pods';
import type { LivePool } from '../model/livePool';

/** Pods that schedule alike and get no node. */
export interface Stuck extends Pick<PodsOutcome, 'count' | 'doubts' | 'nearest'> {
  code: Wait;
  /** Of each. */
  requests: Resources;
}

export interface Tally {
  /** They fit on nodes that exist. */
  fit: number;
  /** The pool is null where the expander's choice is not known. */
  onNewNodes: { pool: LivePool | null; count: number }[];
  stuck: Stuck[];
}

export function tallyOf(outcomes: PodsOutcome[]): Tally {
  const byPool = groupBy(outcomes.filter(({ fate }) => fate === 'coming' || fate === 'will-grow'), ({ pool }) => pool);

  return {
    fit:        countOf(outcomes.filter(({ fate }) => fate === 'has-room')),
    onNewNodes: [...byPool].map(([pool, placed]) => ({ pool, count: countOf(placed) })),
    stuck:      outcomes.flatMap(({ fate, pod, count, doubts, nearest }) =>
      (isWait(fate) ? { code: fate, count, doubts, nearest, requests: podRequests(pod) } : [])),
  };
}
