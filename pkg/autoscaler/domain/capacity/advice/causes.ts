// The things that keep nodes and that one change would remove.
import { groupBy, present } from '../../collections';
import type { Blocker } from '../../forecast';
import type { ObjectRef } from '../../kube/objects';
import { refKey } from '../../kube/pods';
import type { LivePool } from '../../model/livePool';
import { holdsQuorum } from '../../model/pool';
import { hasCapacity } from '../../model/providers';
import type { LookUps } from './lookUps';
import { type Operator, operatorOf } from './operators';

export const CAUSE_KINDS = ['budget', 'workload', 'operator', 'protection', 'minimum'] as const;

export type Cause =
  | { kind: 'budget'; budget: ObjectRef }
  | { kind: 'workload'; workload: ObjectRef; blockers: Blocker[] }
  | { kind: 'operator'; operator: Operator }
  | { kind: 'protection'; pool: LivePool }
  | { kind: 'minimum'; pool: LivePool };

export const ABOUT_EVICTION: Blocker['code'][] = [
  'not-safe-to-evict', 'local-storage', 'not-replicated', 'system-pod', 'until-complete', 'disruption-budget',
];

/** A held pool goes back to its own minimum, and a pool that could not grow from zero keeps one node. */
export function lowestMinimum(pool: LivePool): number {
  const lowest = pool.hold?.min ?? (hasCapacity(pool) ? 0 : 1);

  return Math.min(holdsQuorum(pool) ? Infinity : lowest, pool.min ?? 0);
}

export function operatorBehind({ pod: ref, workload }: Blocker, lookUps: LookUps): Operator | null {
  const pod = ref && lookUps.pod(ref);
  const set = workload && lookUps.statefulSet(workload);

  return pod ? operatorOf(pod, [set, ...lookUps.budgetsOver(pod)].filter(present)) : null;
}

function causeOnPod(blocker: Blocker, workload: ObjectRef, lookUps: LookUps): Cause {
  const operator = operatorBehind(blocker, lookUps);

  if (operator) {
    return { kind: 'operator', operator };
  }

  return blocker.budget ? { kind: 'budget', budget: blocker.budget } : { kind: 'workload', workload, blockers: [blocker] };
}

/** Null for a reason that is no mistake, such as a node being busy. */
export function causeOf(blocker: Blocker, pool: LivePool | undefined, lookUps: LookUps): Cause | null {
  const { code, workload } = blocker;

  if (workload && ABOUT_EVICTION.includes(code)) {
    return causeOnPod(blocker, workload, lookUps);
  }
  if (pool && code === 'scale-down-disabled') {
    return { kind: 'protection', pool };
  }

  return pool && code === 'pool-at-min' ? { kind: 'minimum', pool } : null;
}

export function causeKey(cause: Cause): string {
  switch (cause.kind) {
  case 'budget': return refKey(cause.budget);
  case 'workload': return refKey(cause.workload);
  case 'operator': return `${ cause.operator.code } ${ cause.operator.owner }`;
  default: return `${ cause.kind } ${ cause.pool.id }`;
  }
}

export function merged(causes: Cause[]): Cause[] {
  const blockersOf = (cause: Cause) => (cause.kind === 'workload' ? cause.blockers : []);

  return [...groupBy(causes, causeKey).values()].map(([first, ...others]) =>
    (first.kind === 'workload' ? { ...first, blockers: [first, ...others].flatMap(blockersOf) } : first));
}
