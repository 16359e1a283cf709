// What the Capacity view knows before anything is asked.
import { simulate, type Simulation, situationOf } from '../forecast/simulation';
import type { Snapshot } from '../model/snapshot';
import type { Autoscaling } from '../state/describe';
import type { Steps } from '../steps';
import { possibleLosses } from './outage';
import { poolCapacities, type PoolCapacity } from './poolCapacity';
import type { Loss } from './question';
import type { Subject } from './whatIf';
import { workloadsIn } from './workloads';

export interface Survey extends Subject {
  simulation: Simulation;
  pools: PoolCapacity[];
  losses: Loss[];
}

export function* surveyCapacity(autoscaling: Autoscaling, snapshot: Snapshot): Steps<Survey> {
  const situation = situationOf(autoscaling, snapshot);
  const simulation = yield* simulate(situation);
  const workloads = yield* workloadsIn(snapshot.pods ?? []);

  yield;

  return { situation, simulation, workloads, pools: poolCapacities(simulation), losses: possibleLosses(situation) };
}
