// All that is wrong with an edit of one pool: its sizes, its settings, and what happened meanwhile.
import { holdOf, machinesIn, type Pool } from '../model/pool';
import { settingOf } from '../model/providers';
import { type Setting, settingFault } from '../model/settings';
import { wholeNumber } from '../model/wholeNumber';
import { settingsOf } from './changes';
import type { PoolEdit, PoolValues } from './draft';
import { canHold } from './hold';
import type { Surroundings } from './surroundings';
import { mayHaveTerm, termFault } from './temporary';
import { type Issue, type PoolContext, validateScaling } from './validateScaling';

export const EDIT_CODES = ['cannot-hold', 'enforces', 'second-autoscaler', 'turned-off', 'end-dropped'] as const;

export const isError = ({ severity }: Issue): boolean => severity === 'error';

const isChanged = (pool: Pool, values: PoolValues, setting: Setting): boolean => values[setting] !== (settingOf(pool, setting) ?? '');

/** Judged only where the edit brings it about. A fault that was there before must not block an urgent change. */
function capacityOf(pool: Pool, values: PoolValues): PoolContext['capacity'] {
  const { fromZero } = pool.provider;
  const wasAtZero = wholeNumber(pool.bounds.min) === 0;

  if (wasAtZero && !fromZero.some((setting) => isChanged(pool, values, setting))) {
    return undefined;
  }
  if (fromZero.every((setting) => values[setting].trim())) {
    return 'known';
  }

  return pool.mayInferCapacity ? 'unknown' : 'missing';
}

function sizeIssues(pool: Pool, edit: PoolEdit, values: PoolValues, around: Surroundings): Issue[] {
  const { enabled, drains, min, count, max } = values;

  return validateScaling(enabled ? { min, count, max } : { count }, {
    ...pool,
    ...around,
    drains,
    count:        machinesIn(pool),
    countSeen:    edit.countSeen,
    max:          wholeNumber(pool.bounds.max),
    capacity:     capacityOf(pool, values),
    writesUnread: pool.boundsUnread && (min !== pool.bounds.min || max !== pool.bounds.max),
  });
}

/** The autoscaler counts GPUs only where it is told both their number and their resource. */
function gpuIssues(pool: Pool, values: PoolValues): Issue[] {
  const hasCount = Number(values.gpuCount) > 0;
  const hasType = !!values.gpuType.trim();
  const isEdited = isChanged(pool, values, 'gpuCount') || isChanged(pool, values, 'gpuType');

  if (isEdited && hasCount && !hasType) {
    return [{ field: 'gpuType', code: 'gpu-needs-type', severity: 'error' }];
  }

  return isEdited && hasType && !values.gpuCount.trim() ? [{ field: 'gpuCount', code: 'gpu-needs-count', severity: 'error' }] : [];
}

function settingIssues(pool: Pool, values: PoolValues): Issue[] {
  const goesToZero = wholeNumber(values.min) === 0 && wholeNumber(pool.bounds.min) !== 0;
  const matters = (setting: Setting) => isChanged(pool, values, setting) || (goesToZero && pool.provider.fromZero.includes(setting));
  const faults = settingsOf(pool).filter(matters).flatMap((field): Issue[] => {
    const code = settingFault(field, values[field].trim());

    return code ? [{ field, code, severity: 'error' }] : [];
  });

  return [...faults, ...gpuIssues(pool, values)];
}

function termIssues(pool: Pool, edit: PoolEdit, values: PoolValues): Issue[] {
  const code = edit.term && mayHaveTerm(pool, edit, values) && termFault(edit.term);

  return code ? [{ field: 'until', code, severity: 'error' }] : [];
}

export const TURNED_OFF: Issue = { field: 'max', code: 'turned-off', severity: 'warning' };

/** What the user has entered, and a colleague's change has left no place for. */
function droppedEntries(pool: Pool, edit: PoolEdit, values: PoolValues): Issue[] {
  const needsAutoscaling = ['min', 'max', ...settingsOf(pool)].some((field) => field in edit);
  const endsHold = !!holdOf(pool) && !edit.hold && values.enabled && values.min !== values.max;

  if (needsAutoscaling && !values.enabled && !('enabled' in edit)) {
    return [TURNED_OFF];
  }

  return edit.term && endsHold ? [{ field: 'max', code: 'end-dropped', severity: 'warning' }] : [];
}

export function findIssues(pool: Pool, edit: PoolEdit, values: PoolValues, around: Surroundings): Issue[] {
  if (edit.hold === 'hold' && !canHold(pool) && !holdOf(pool)) {
    return [{ field: 'count', code: 'cannot-hold', severity: 'error' }];
  }

  return [
    ...sizeIssues(pool, edit, values, around),
    ...values.enabled ? settingIssues(pool, values) : [],
    ...termIssues(pool, edit, values),
    ...droppedEntries(pool, edit, values),
  ];
}
