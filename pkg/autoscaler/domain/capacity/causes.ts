// The things that keep nodes and that one change would remove.
import { groupBy } from '../collections';
import type { Blocker } from '../forecast/shrink/blocker';
import type { Judgement } from '../forecast/shrink/shrink';
import type { ObjectRef } from '../kube/objects';
import { refKey } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import { holdsQuorum } from '../model/pool';
import { hasCapacity } from '../model/providers';

export const CAUSE_KINDS = ['budget', 'workload', 'protection', 'minimum'] as const;

export type Cause =
  | { kind: 'budget'; budget: ObjectRef }
  | { kind: 'workload'; workload: ObjectRef; blockers: Blocker[] }
  | { kind: 'protection'; pool: LivePool }
  | { kind: 'minimum'; pool: LivePool };

/** One annotation on the pods lifts all of these. */
const ANNOTATABLE: Blocker['code'][] = ['not-safe-to-evict', 'local-storage', 'not-replicated', 'system-pod', 'until-complete'];

/** A held pool goes back to its own minimum, and a pool that could not grow from zero keeps one node. */
export function lowestMinimum(pool: LivePool): number {
  const lowest = pool.hold?.min ?? (hasCapacity(pool) ? 0 : 1);

  return Math.min(holdsQuorum(pool) ? Infinity : lowest, pool.min ?? 0);
}

/** Null for a reason that is no mistake, such as a node being busy. */
export function causeOf(blocker: Blocker, pool: LivePool): Cause | null {
  const { code, budget, workload } = blocker;

  if (budget) {
    return { kind: 'budget', budget };
  }
  if (workload && ANNOTATABLE.includes(code)) {
    return { kind: 'workload', workload, blockers: [blocker] };
  }
  if (code === 'scale-down-disabled') {
    return { kind: 'protection', pool };
  }

  return code === 'pool-at-min' ? { kind: 'minimum', pool } : null;
}

export function causeKey(cause: Cause): string {
  if ('pool' in cause) {
    return `${ cause.kind } ${ cause.pool.id }`;
  }

  return refKey(cause.kind === 'budget' ? cause.budget : cause.workload);
}

/** What keeps a node, each once. Null where something keeps it that no change would remove. */
export function causesOf({ pool, blockers }: Judgement): Cause[] | null {
  const causes = blockers.flatMap((blocker) => (pool && causeOf(blocker, pool)) ?? []);

  return pool && causes.length === blockers.length ? merged(causes) : null;
}

export function merged(causes: Cause[]): Cause[] {
  const blockersOf = (cause: Cause) => (cause.kind === 'workload' ? cause.blockers : []);

  return [...groupBy(causes, causeKey).values()].map(([first, ...others]) =>
    (first.kind === 'workload' ? { ...first, blockers: [first, ...others].flatMap(blockersOf) } : first));
}
