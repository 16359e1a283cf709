// What the Capacity view knows before anything is asked.
import type { Simulation } from '../forecast';
import type { ObjectRef } from '../kube/objects';
import { possibleLosses } from './outage';
import { poolCapacities, type PoolCapacity } from './poolCapacity';
import type { Loss } from './question';
import { isScalable, workloadsIn } from './workloads';

export interface KnownWorkload {
  ref: ObjectRef;
  replicas: number;
}

export interface Survey {
  pools: PoolCapacity[];
  losses: Loss[];
  /** Those that can be asked about. */
  workloads: KnownWorkload[];
  /** How many there are. Null where they were not read. */
  hpas: number | null;
}

export function surveyCapacity(simulation: Simulation): Survey {
  const { snapshot } = simulation;

  return {
    pools:     poolCapacities(simulation),
    losses:    possibleLosses(simulation),
    workloads: [...workloadsIn(snapshot).values()].filter(isScalable).map(({ ref, pods }) => ({ ref, replicas: pods.length })),
    hpas:      snapshot.horizontalPodAutoscalers?.length ?? null,
  };
}
