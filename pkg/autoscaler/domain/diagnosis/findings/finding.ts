import type { History } from '../../events/history';
import type { ObjectRef } from '../../kube/objects';
import type { Message } from '../../message';
import type { PoolEdit } from '../../scaling/draft';
import type { Snapshot } from '../../snapshot';
import type { Autoscaling, LivePool } from '../../state/describe';
import type { Membership } from '../membership';
import type { PendingWorkload } from '../pending/explainPending';
import type { Autoscaler } from '../tuning';

/** Worst first. */
export const SEVERITIES = ['error', 'warning', 'info'] as const;

export const FINDINGS = [
  'cluster-unhealthy',
  'bad-bounds',
  'no-quantity',
  'erases-fields',
  'two-autoscalers',
  'pool-unhealthy',
  'backoff',
  'missing-nodes',
  'at-max',
  'drift',
  'rollout',
  'cannot-grow',
  'cannot-return',
  'below-min',
  'above-max',
  'two-bounds',
  'unread-bounds',
  'max-zero',
  'fixed-skipped',
  'unreported',
  'flapping',
  'pause-undone',
  'rollout-ended',
  'rollout-guarded',
] as const;

export const EVIDENCE = [
  'quote',
  'waiting',
  'machine-error',
  'machine-waiting',
  'machine-old',
  'machine-new',
  'machine-marked',
  'deployment',
  'sizes',
] as const;
export const FIX_LABELS = [
  'raise-max',
  'edit',
  'set-count',
  'align',
  'add-capacity',
  'tune',
  'pause-rollout',
  'pause-again',
  'resume',
  'view-machine',
  'view-nodes',
] as const;

export interface Evidence extends Message<(typeof EVIDENCE)[number]> {
  object?: ObjectRef;
}

export type Fix = { label: (typeof FIX_LABELS)[number] } & (
  | { action: 'edit'; poolId: string; edit: PoolEdit; show?: 'capacity' | 'tuning' }
  | { action: 'pause'; rollouts?: string[] }
  | { action: 'resume' }
  | { action: 'open'; object: ObjectRef }
  | { action: 'view-nodes' }
);

export interface Finding extends Message<(typeof FINDINGS)[number]> {
  severity: (typeof SEVERITIES)[number];
  evidence?: Evidence[];
  fix?: Fix | null;
}

/** What the rules work from. Whatever was not read is empty, so that a rule stays silent rather than guess. */
export interface Case {
  autoscaling: Autoscaling;
  autoscaler: Autoscaler;
  snapshot: Snapshot;
  membership: Membership;
  pending: PendingWorkload[];
  histories: Map<string, History>;
  now: number;
}

export type Rule = (found: Case) => Finding[];

/** A rule that looks at each autoscaled pool in turn. Its findings get the pool's name as `pool`. */
export function forEachPool(check: (pool: LivePool, found: Case) => Finding | null): Rule {
  return (found) => found.autoscaling.pools
    .filter(({ autoscaled }) => autoscaled)
    .flatMap((pool) => {
      const finding = check(pool, found);

      return finding ? [{ ...finding, values: { pool: pool.name, ...finding.values } }] : [];
    });
}

export function editFix(pool: LivePool, label: Fix['label'], edit: PoolEdit = {}, show?: 'capacity' | 'tuning'): Fix | null {
  return pool.readOnly ? null : { action: 'edit', label, poolId: pool.id, edit, show };
}
