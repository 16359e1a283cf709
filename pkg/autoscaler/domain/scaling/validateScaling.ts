import type { Message, Values } from '../message';
import { INT32_MAX, trimmed, type Typed, wholeNumber } from '../model/wholeNumber';

export const SCALING_CODES = [
  'not-whole',
  'negative',
  'too-large',
  'bound-missing',
  'min-above-max',
  'max-zero',
  'below-min',
  'above-max',
  'min-zero-role',
  'last-of-role',
  'needs-capacity',
  'unread',
  'quorum',
  'quorum-count',
  'count-moved',
  'undrained',
  'large-jump',
  'large-max',
  'no-workers',
  'capacity-unknown',
  'uninstalls',
] as const;

export interface Issue<Field extends string = string> extends Message {
  field: Field;
  severity: 'error' | 'warning';
  /** A value for the field that mends it. */
  fix?: number;
}

type ScalingIssue = Issue<'min' | 'count' | 'max'>;

export type ByRole = Record<'worker' | 'etcd' | 'controlPlane', number>;

/** Only the roles are required. A rule whose facts are missing stays silent. */
export interface PoolContext {
  etcd?: boolean;
  controlPlane?: boolean;
  worker?: boolean;
  drains?: boolean;
  /** Today's count and maximum. */
  count?: number | null;
  max?: number | null;
  /** Someone else owns the count, so it is neither checked nor written. */
  countManager?: string | null;
  /** The count that the user saw when they entered theirs. */
  countSeen?: number | null;
  /** The fewest machines that the other pools may be left with. */
  elsewhere?: ByRole;
  /** Whether the autoscaler can tell the size of a node while the pool is empty. */
  capacity?: 'known' | 'missing' | 'unknown';
  /** New bounds would be written where no running autoscaler looks. */
  writesUnread?: boolean;
  /** Autoscaled pools that lose their autoscaler when this one is turned off. */
  dependents?: number;
}

/** A change is large if it reaches both figures of one of its rule's steps. */
const COUNT_JUMPS = [{ machines: 10, factor: 2 }, { machines: 25, factor: 1 }];
const MAX_JUMPS = [{ machines: 50, factor: 10 }];

const error = (field: ScalingIssue['field'], code: (typeof SCALING_CODES)[number], values?: Values): ScalingIssue => ({
  field,
  code,
  values,
  severity: 'error',
});
const warning = (...issue: Parameters<typeof error>): ScalingIssue => ({ ...error(...issue), severity: 'warning' });

const isUnset = (value: Typed): boolean => value === null || value === undefined;

function checkForm(field: ScalingIssue['field'], value: Typed, otherBound?: Typed): ScalingIssue[] {
  const text = trimmed(value);

  if (wholeNumber(value) !== null) {
    return [];
  }
  if (!text && trimmed(otherBound)) {
    return [error(field, 'bound-missing')];
  }
  if (/^\d+$/.test(text)) {
    return [error(field, 'too-large', { limit: INT32_MAX })];
  }

  return [error(field, /^-\d+$/.test(text) ? 'negative' : 'not-whole')];
}

function* checkBounds(min: number | null, max: number | null, pool: PoolContext): Generator<ScalingIssue> {
  if (max === 0) {
    yield error('max', 'max-zero');
  } else if (min !== null && max !== null && min > max) {
    yield error('min', 'min-above-max', { max });
  }

  if (min === 0 && (pool.etcd || pool.controlPlane)) {
    yield error('min', 'min-zero-role');
  } else if (min === 0 && pool.capacity === 'missing') {
    yield error('min', 'needs-capacity');
  }

  if (pool.writesUnread) {
    yield error('max', 'unread');
  }
}

function* checkCount(min: number, count: number, max: number): Generator<ScalingIssue> {
  if (count < min) {
    yield { ...error('count', 'below-min', { min, max }), fix: min };
  } else if (count > max) {
    yield { ...error('count', 'above-max', { min, max }), fix: max };
  }
}

const isLastOfRole = (pool: PoolContext): boolean =>
  (['etcd', 'controlPlane'] as const).some((role) => pool[role] && !pool.elsewhere?.[role]);

function isJump(from: number, to: number, steps: typeof COUNT_JUMPS): boolean {
  const [smaller, larger] = [Math.min(from, to), Math.max(from, to)];

  return steps.some(({ machines, factor }) => larger - smaller >= machines && larger >= factor * smaller);
}

function* boundsWarnings(min: number, max: number, pool: PoolContext): Generator<ScalingIssue> {
  const before = pool.max ?? pool.count;

  if (pool.etcd || pool.controlPlane) {
    yield warning('min', 'quorum');
  }
  if (min === 0 && pool.capacity === 'unknown') {
    yield warning('min', 'capacity-unknown');
  }
  if (typeof before === 'number' && max > before && isJump(before, max, MAX_JUMPS)) {
    yield warning('max', 'large-max', { from: before, to: max });
  }
}

function* countWarnings(from: number, to: number, pool: PoolContext): Generator<ScalingIssue> {
  if (to < from && (pool.etcd || pool.controlPlane)) {
    yield warning('count', 'quorum-count', { from, to });
  }
  if (to < from && pool.drains === false) {
    yield warning('count', 'undrained', { count: from - to });
  }
  if (to !== from && from !== (pool.countSeen ?? from)) {
    yield warning('count', 'count-moved', { seen: pool.countSeen ?? from, from, to });
  }
  if (isJump(from, to, COUNT_JUMPS)) {
    yield warning('count', 'large-jump', { from, to });
  }
}

/** Every rule for min, count and max. Both bounds null or undefined means that the pool is not autoscaled. */
export function validateScaling(typed: { min?: Typed; count?: Typed; max?: Typed }, pool: PoolContext = {}): ScalingIssue[] {
  const autoscaled = !isUnset(typed.min) || !isUnset(typed.max);
  const ownsCount = isUnset(pool.countManager);
  const [min, max] = [typed.min, typed.max].map(wholeNumber);
  const count = ownsCount ? wholeNumber(typed.count) : null;
  const boundErrors = autoscaled
    ? [...checkForm('min', typed.min, typed.max), ...checkForm('max', typed.max, typed.min), ...checkBounds(min, max, pool)]
    : [];
  const hasRange = min !== null && max !== null && max > 0 && min <= max;

  return [
    ...boundErrors,
    ...(ownsCount ? checkForm('count', typed.count) : []),
    ...(hasRange && count !== null ? checkCount(min, count, max) : []),
    ...(!autoscaled && count === 0 && isLastOfRole(pool) ? [error('count', 'last-of-role')] : []),
    ...(!autoscaled && pool.dependents ? [warning('max', 'uninstalls', { count: pool.dependents })] : []),
    ...(hasRange ? boundsWarnings(min, max, pool) : []),
    ...(count !== null && typeof pool.count === 'number' ? countWarnings(pool.count, count, pool) : []),
    ...(pool.worker && pool.elsewhere?.worker === 0 && (autoscaled ? min : count) === 0
      ? [warning(autoscaled ? 'min' : 'count', 'no-workers')]
      : []),
  ];
}
