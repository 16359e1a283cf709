import { asCreated } from '../forecast/newPods';
import { simulate, type Simulation, type Situation } from '../forecast/simulation';
import { isUnschedulable } from '../kube/pods';
import { mapInSteps, type Steps } from '../steps';
import { newestPodOf, type Workload, workloadsIn } from './workloads';

/** A cluster, ready for many what-ifs. */
export interface Subject {
  /** It knows the rules of every workload. One question at a time may use it. */
  simulation: Simulation;
  /** By `refKey`. */
  workloads: Map<string, Workload>;
}

export function* subjectOf(situation: Situation): Steps<Subject> {
  const { pods = [] } = situation.snapshot;
  const workloads = yield* workloadsIn(pods);
  const samples = yield* mapInSteps(workloads.values(), (workload) => asCreated(newestPodOf(workload)));

  return { workloads, simulation: yield* simulate(situation, [...pods.filter(isUnschedulable), ...samples]) };
}
