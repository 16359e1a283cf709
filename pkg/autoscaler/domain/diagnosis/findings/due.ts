// Changes that were meant to have ended by now.
import { isDue, type Term } from '../../model/notes';
import { temporaryOf } from '../../model/pool';
import { RELEASE } from '../../scaling/hold';
import { type Finding, forEachConfiguredPool, type Rule } from './finding';

function overdue(code: Finding['code'], { by = '', reason, until = '' }: Partial<Term>, values: Finding['values'] = {}): Finding {
  return {
    code,
    severity: 'warning',
    values:   { by, until: Date.parse(until), ...values },
    evidence: reason ? [{ code: 'reason', values: { text: reason } }] : [],
  };
}

export const boundsDue = forEachConfiguredPool((pool, { now }) => {
  const note = temporaryOf(pool);

  if (!note || !isDue(note, now)) {
    return null;
  }
  // A bound that someone has changed since is no longer temporary, and has no earlier value.
  const earlier = { min: note.min?.from ?? 'none', max: note.max?.from ?? 'none' };

  return {
    ...overdue('bounds-due', note, earlier),
    fix: pool.readOnly ? null : { action: 'save', label: 'restore', poolId: pool.id, edit: { temporary: 'restore' } },
  };
});

export const holdDue = forEachConfiguredPool((pool, { now }) => {
  const { hold } = pool;

  if (!hold || !isDue(hold, now)) {
    return null;
  }

  return {
    ...overdue('hold-due', hold, { min: hold.min, max: hold.max }),
    fix: pool.readOnly ? null : { action: 'save', label: 'release', poolId: pool.id, edit: RELEASE },
  };
});

export const pauseDue: Rule = ({ autoscaling: { pause }, now }) => {
  const { paused, note, control } = pause;

  return paused && !!note && isDue(note, now) && { ...overdue('pause-due', note), fix: control && { action: 'resume', label: 'resume' } };
};
