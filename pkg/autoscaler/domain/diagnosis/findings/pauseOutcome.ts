import { rolloutOf } from '../../model/rollouts';
import type { Rule } from './finding';

export const rolloutEnded: Rule = ({ autoscaling: { resumeDue, pause, pools }, snapshot }) =>
  resumeDue && !pools.some((pool) => pause.note?.rollouts?.includes(rolloutOf(pool, snapshot)?.deployment ?? ''))
    ? [{ code: 'rollout-ended', severity: 'warning', fix: pause.control && { action: 'resume', label: 'resume' } }]
    : [];

export const pauseUndone: Rule = ({ autoscaling: { pause } }) => pause.undone && {
  code:     'pause-undone',
  severity: 'warning',
  values:   { by: pause.note?.by ?? '' },
  fix:      pause.control && { action: 'pause', label: 'pause-again' },
};
