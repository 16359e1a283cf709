import type { Strings } from '../kube/objects';
import { atLeast } from '../kube/version';
import type { Pool } from './pool';
import { settingOf } from './providers';
import { settingFault, type Tuning, TUNING_FLAGS } from './settings';

/** The autoscaler whose rules apply. */
export interface Autoscaler {
  version: string;
  flags?: Strings;
}

export const readsPoolTuning = ({ version }: Autoscaler): boolean => atLeast(version, '1.31.0');

export function clusterTuning(tuning: Tuning, { flags }: Autoscaler): string {
  const { flag, fallback } = TUNING_FLAGS[tuning];

  return flags?.[flag] ?? fallback;
}

/** The value in force for a pool. The autoscaler passes over one that it cannot parse. */
export function effectiveTuning(tuning: Tuning, pool: Pool | undefined, autoscaler: Autoscaler): string {
  const own = pool && readsPoolTuning(autoscaler) ? settingOf(pool, tuning) : undefined;

  return own && !settingFault(tuning, own) ? own : clusterTuning(tuning, autoscaler);
}

export const isSwitchedOn = ({ flags }: Autoscaler, flag: string, fallback: boolean): boolean =>
  flags?.[flag] === undefined ? fallback : /^(true|t|1)$/i.test(flags[flag]);

/** The autoscaler neither adds a node for such a pod nor keeps one for it. */
export const isExpendable = (priority: number | undefined, { flags }: Autoscaler): boolean =>
  (priority ?? 0) < Number(flags?.['expendable-pods-priority-cutoff'] ?? -10);
