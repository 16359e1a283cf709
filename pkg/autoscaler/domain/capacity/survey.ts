// What the Capacity view knows before anything is asked.
import { type Situation, situationOf } from '../forecast/simulation';
import type { Snapshot } from '../model/snapshot';
import type { Autoscaling } from '../state/describe';
import type { Steps } from '../steps';
import { possibleLosses } from './outage';
import { poolCapacities, type PoolCapacity } from './poolCapacity';
import type { Loss } from './question';
import { type Subject, subjectOf } from './subject';

export interface Survey extends Subject {
  situation: Situation;
  pools: PoolCapacity[];
  losses: Loss[];
}

export function* surveyCapacity(autoscaling: Autoscaling, snapshot: Snapshot): Steps<Survey> {
  const situation = situationOf(autoscaling, snapshot);
  const subject = yield* subjectOf(situation);

  yield;

  return { ...subject, situation, pools: poolCapacities(subject.simulation), losses: possibleLosses(situation) };
}
