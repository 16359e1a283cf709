// The part of a cluster's answer that takes a simulation.
import { NO_QUESTION } from '../capacity/question';
import { whatIf } from '../capacity/whatIf';
import { imbalancesIn, type Simulation } from '../forecast';
import { hasAllPods, isReadWhole } from '../model/snapshot';
import type { Simulated } from './findings/finding';
import { explainPending } from './pending/explainPending';

export function simulateFor(simulation: Simulation): Simulated {
  const { snapshot } = simulation;
  const asksHpas = !!snapshot.horizontalPodAutoscalers?.length && hasAllPods(snapshot) && isReadWhole(snapshot);
  const question = { ...NO_QUESTION, hpasAtMax: true };

  return {
    pending:    explainPending(simulation),
    imbalances: imbalancesIn(simulation),
    hpasAtMax:  asksHpas ? whatIf(simulation, question, { endsOnceNoneWaits: true }) : undefined,
  };
}
