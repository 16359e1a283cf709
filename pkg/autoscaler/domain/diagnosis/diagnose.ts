import type { History, Sample } from '../autoscaler/events/sizes';
import { simulationOf } from '../forecast';
import type { Snapshot } from '../model/snapshot';
import { briefOf } from '../state/brief';
import type { Autoscaling } from '../state/describe';
import { answerFor } from './answer';
import type { Finding } from './findings/finding';
import type { PendingWorkload } from './pending/explainPending';
import { type PoolEvent, withPools } from './poolEvents';
import { simulateFor } from './simulated';

export interface Diagnosis {
  findings: Finding[];
  pending: PendingWorkload[];
  events: PoolEvent[];
  histories: Map<string, History>;
}

/** All at once, for other tools. `seen` holds the sizes of each group in the reports so far. */
export function diagnose(autoscaling: Autoscaling, known: Snapshot, seen?: ReadonlyMap<string, Sample[]>): Diagnosis {
  const snapshot = seen ? { ...known, sizes: Object.fromEntries(seen) } : known;
  const simulated = simulateFor(simulationOf(briefOf(autoscaling, snapshot), snapshot));
  const { findings, histories } = answerFor(autoscaling, snapshot, simulated);

  return { findings, histories, pending: simulated.pending, events: withPools(autoscaling.pools, snapshot, histories) };
}
