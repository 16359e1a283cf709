import type { History } from '../../autoscaler/events/sizes';
import type { TimelineEvent } from '../../autoscaler/events/timeline';
import type { Question } from '../../capacity/question';
import type { WhatIfAnswer } from '../../capacity/whatIf';
import type { Imbalance } from '../../forecast';
import type { ObjectRef } from '../../kube/objects';
import type { Message } from '../../message';
import type { LivePool } from '../../model/livePool';
import type { Membership } from '../../model/membership';
import type { Pool } from '../../model/pool';
import type { Snapshot } from '../../model/snapshot';
import { type Draft, liveValues, type PoolEdit } from '../../scaling/draft';
import { SIZE_FIELDS } from '../../scaling/fields';
import type { Refusal } from '../../scheduler/refusal';
import type { Autoscaling } from '../../state/describe';
import { livePools } from '../../state/livePools';
import type { PendingWorkload } from '../pending/explainPending';

/** Worst first. */
export const SEVERITIES = ['error', 'warning', 'info'] as const;

export const FINDINGS = [
  'failed',
  'cluster-unhealthy',
  'bad-bounds',
  'no-quantity',
  'erases-fields',
  'two-autoscalers',
  'unmatched-nodes',
  'pool-unhealthy',
  'backoff',
  'missing-nodes',
  'machines-failing',
  'deletion-hangs',
  'removal-fails',
  'slow-drain',
  'cluster-limit',
  'at-max',
  'undeclared',
  'refuses-empty',
  'remembered-node',
  'never-fits',
  'no-groups',
  'beside-karpenter',
  'drift',
  'rollout',
  'priorities-ignored',
  'cannot-grow',
  'cannot-return',
  'below-min',
  'above-max',
  'two-bounds',
  'stale-copy',
  'unread-bounds',
  'max-zero',
  'fixed-skipped',
  'unreported',
  'flapping',
  'pause-due',
  'hold-due',
  'bounds-due',
  'pause-undone',
  'rollout-ended',
  'rollout-guarded',
  'unbalanced',
  'hpas-outgrow',
] as const;

export const EVIDENCE = [
  'quote',
  'waiting',
  'machine-error',
  'machine-waiting',
  'machine-old',
  'machine-new',
  'machine-marked',
  'machine-hangs',
  'terminating',
  'deployment',
  'sizes',
  'misfit',
  'removal-error',
  'provider-id',
  'reason',
  'would-wait',
] as const;
export const FIX_LABELS = [
  'raise-max',
  'raise-maximums',
  'release',
  'restore',
  'edit',
  'set-count',
  'add-one',
  'align',
  'add-capacity',
  'tune',
  'remove-copy',
  'pause-rollout',
  'pause-again',
  'resume',
  'view-machine',
  'view-node',
  'view-nodes',
  'view-pending',
  'view-node-pools',
] as const;

export interface Evidence extends Message<(typeof EVIDENCE)[number]> {
  object?: ObjectRef;
  /** For `misfit`. */
  refusal?: Refusal;
}

export type Fix = { label: (typeof FIX_LABELS)[number] } & (
  | { action: 'edit'; poolId: string; edit: PoolEdit; show?: 'capacity' | 'tuning' }
  | { action: 'edit-pools'; draft: Draft; question?: Question }
  | { action: 'save'; poolId: string; edit: PoolEdit }
  | { action: 'pause'; rollouts?: string[] }
  | { action: 'resume' }
  | { action: 'open'; object: ObjectRef }
  | { action: 'view-nodes'; poolId?: string }
  | { action: 'view-pending' }
);

export interface Finding extends Message<(typeof FINDINGS)[number]> {
  severity: (typeof SEVERITIES)[number];
  /** When it began, where that is known. */
  since?: number;
  evidence?: Evidence[];
  fix?: Fix | null;
}

export interface Simulated {
  pending: PendingWorkload[];
  imbalances: Imbalance[];
  /** With every HorizontalPodAutoscaler at its maximum. Only where they and all pods were read. */
  hpasAtMax?: WhatIfAnswer;
}

/** What the rules work from. A report that is too old has been taken out, so no rule has to check that. */
export interface Case extends Simulated {
  autoscaling: Autoscaling;
  snapshot: Snapshot;
  membership: Membership;
  timeline: TimelineEvent[];
  histories: Map<string, History>;
  now: number;
}

export type Rule = (found: Case) => Finding[] | Finding | false;

type PoolCheck = (pool: LivePool, found: Case) => Finding | false | null;

function checkEach(pools: LivePool[], check: PoolCheck, found: Case): Finding[] {
  return pools.filter(({ autoscaled }) => autoscaled).flatMap((pool) => {
    const finding = check(pool, found);

    return finding ? [{ ...finding, values: { pool: pool.name, ...finding.values } }] : [];
  });
}

/** A rule that looks at each autoscaled pool in turn. Its findings get the pool's name as `pool`. */
export const forEachPool = (check: PoolCheck) => (found: Case): Finding[] => checkEach(found.autoscaling.pools, check, found);

/** The same for a rule about configuration, which holds even where a pool cannot be paired with its group. */
export const forEachConfiguredPool = (check: PoolCheck): Rule => (found) => {
  const { pools, configuredPools } = found.autoscaling;
  const isPaired = configuredPools.every(({ id }) => pools.some((pool) => pool.id === id));

  return checkEach(isPaired ? pools : livePools(configuredPools, null), check, found);
};

export function editFix(pool: Pool, label: Fix['label'], edit: PoolEdit = {}, show?: 'capacity' | 'tuning'): Fix | null {
  const sizes = SIZE_FIELDS.filter((field) => field in edit);
  // A finding can outlast its fix, while machines go or until the next report.
  const isDone = sizes.length > 0 && sizes.every((field) => edit[field] === liveValues(pool)[field]);

  return pool.readOnly || isDone ? null : { action: 'edit', label, poolId: pool.id, edit, show };
}

export const waitingEvidence = ({ workload, count }: Pick<PendingWorkload, 'workload' | 'count'>): Evidence =>
  ({ code: 'waiting', object: workload, values: { count } });

export const capacityFix = (pool: Pool): Fix | null => editFix(pool, 'add-capacity', {}, 'capacity');
