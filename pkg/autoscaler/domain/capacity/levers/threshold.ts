// A higher utilization threshold lets busier nodes go.
import type { Scenario, Simulation } from '../../forecast';
import { effectiveTuning } from '../../model/tuning';
import { type Effect, effectOf } from './lever';

/** Above these, a cluster has no room left for a burst. */
const THRESHOLDS = [0.6, 0.7, 0.8];

export interface ThresholdEffect extends Effect {
  threshold: number;
}

/** For each pool that can be tuned, and has a lower one. */
export function withThreshold({ pools, behaviour }: Simulation, threshold: number): Required<Pick<Scenario, 'pools'>> {
  const lower = pools.filter((pool) => pool.autoscaled && Number(effectiveTuning('threshold', pool, behaviour)) < threshold);

  return {
    pools: lower.flatMap((pool) => {
      const key = behaviour.readsPoolTuning && pool.address && pool.provider.settings.threshold;

      return key ? { ...pool, annotations: { ...pool.annotations, [key]: String(threshold) } } : [];
    }),
  };
}

export function tryThresholds(simulation: Simulation): ThresholdEffect[] {
  return THRESHOLDS.flatMap((threshold) => {
    const scenario = withThreshold(simulation, threshold);

    return scenario.pools.length ? { threshold, ...effectOf(scenario, simulation) } : [];
  });
}
