import type { Step } from '../../autoscaler/events/sizes';
import { HOUR } from '../../kube/duration';
import { settingOf } from '../../model/providers';
import { effectiveTuning } from '../../model/tuning';
import { editFix, forEachPool } from './finding';

/** Up, down, up is one busy spell after another. A fourth and fifth turn within the hour is a pattern. */
const REVERSALS = 4;

function countReversals(steps: Step[], since: number): number {
  // Taking back a failed scale-up is a backoff's doing, not flapping.
  const directions = steps.flatMap((step, index) =>
    index && step.at >= since && !step.reverted ? [step.size > steps[index - 1].size] : [],
  );

  return directions.filter((direction, index) => index && direction !== directions[index - 1]).length;
}

export const flapping = forEachPool((pool, { autoscaling, histories, now }) => {
  const { steps = [] } = histories.get(pool.groupName ?? '') ?? {};
  const count = countReversals(steps, now - HOUR);
  const canWaitLonger = !!pool.provider.settings.unneededTime && autoscaling.behaviour.readsPoolTuning && !settingOf(pool, 'unneededTime');

  return count >= REVERSALS && {
    code:     'flapping',
    severity: 'warning',
    values:   { count, unneededTime: effectiveTuning('unneededTime', pool, autoscaling.behaviour) },
    evidence: [{ code: 'sizes', values: { sizes: steps.slice(-12).map(({ size }) => size).join(' → ') } }],
    fix:      canWaitLonger ? editFix(pool, 'tune', {}, 'tuning') : null,
  };
});
