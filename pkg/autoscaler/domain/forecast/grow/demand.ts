// Waiting pods, and where a simulation has put them.
import { groupBy, sum } from '../../collections';
import type { Pod } from '../../kube/objects';
import { schedulingOf } from '../../kube/pods';
import { HOSTNAME } from '../../kube/selector';
import type { LivePool } from '../../model/livePool';
import { hasAllPods } from '../../model/snapshot';
import { likenessOf } from '../../scheduler/checks';
import { Layout } from '../../scheduler/layout';
import type { Resident } from '../../scheduler/nodeInfo';
import type { PodClass } from '../../scheduler/podClass';
import { affinityOf, antiAffinityOf, spreadOf } from '../../scheduler/podTerms';
import { type Doubt, PODS_UNREAD } from '../../scheduler/refusal';
import type { Simulation } from '../simulation';

/** `free` room on a node that exists, a node that is `coming`, a `new` one, or one that takes a `raised` maximum. */
export type Stage = 'free' | 'coming' | 'new' | 'raised';

export interface Placement {
  stage: Stage;
  pool: LivePool | null;
  count: number;
  /** Set where another pool may just as well get them. */
  doubt?: Doubt;
}

/** Pods of one workload that schedule alike. */
export interface Demand {
  pod: Pod;
  podClass: PodClass;
  /** How many still have no node. */
  left: number;
  placements: Placement[];
  /** Why they cannot be simulated. */
  doubts: Doubt[];
}

const SHUNNED = /existing pods anti-affinity/;

/** Whether a new node takes this pod depends on the pods of other nodes. */
export function dependsOnOtherNodes(pod: Pod): boolean {
  return affinityOf(pod).length > 0 ||
    spreadOf(pod).length > 0 ||
    antiAffinityOf(pod).some(({ topologyKey }) => topologyKey !== HOSTNAME) ||
    SHUNNED.test(schedulingOf(pod)?.message ?? '');
}

export function demandOf({ snapshot }: Simulation, { pod, podClass }: Resident, count: number): Demand {
  const lacksPods = !hasAllPods(snapshot) && (dependsOnOtherNodes(pod) || !!snapshot.withoutSamplePods);

  return { pod, podClass, left: count, placements: [], doubts: lacksPods ? [...podClass.doubts, PODS_UNREAD] : [...podClass.doubts] };
}

/** For pods of one workload. */
export function demandsOf(simulation: Simulation, pods: Pod[]): Demand[] {
  const residents = pods.flatMap((pod) => simulation.unplaced.get(pod) ?? []);
  const byClass = groupBy(residents, ({ podClass }) => podClass);

  return [...byClass.values()].map((alike) => demandOf(simulation, alike[0], alike.length));
}

export const placedIn = (demands: Demand[], stage: Stage): Placement[] =>
  demands.flatMap(({ placements }) => placements.filter((placement) => placement.stage === stage));

export const doubtsOf = (demands: Demand[]): Doubt[] =>
  demands.flatMap(({ doubts, placements }) => [...doubts, ...placements.flatMap(({ doubt }) => doubt ?? [])]);

/** Demands that every node treats alike, served in order. Thousands of Jobs are packed as one. */
export class Batch {
  readonly resident: Resident;
  left: number;
  private readonly demands: Demand[];
  private served = 0;

  constructor(demands: Demand[]) {
    this.demands = demands;
    this.resident = { pod: demands[0].pod, podClass: demands[0].podClass, count: 1 };
    this.left = sum(demands.map(({ left }) => left));
  }

  get podClass(): PodClass {
    return this.resident.podClass;
  }

  serve({ count, ...placement }: Placement): void {
    this.left -= count;
    for (let rest = count; rest > 0;) {
      const demand = this.demands[this.served];
      const share = Math.min(rest, demand.left);

      demand.placements.push({ ...placement, count: share });
      demand.left -= share;
      rest -= share;
      this.served += demand.left ? 0 : 1;
    }
  }
}

export function batchesOf(demands: Demand[], layout: Layout): Batch[] {
  const alike = groupBy(demands.filter(({ left }) => left), ({ podClass }) => likenessOf(podClass, layout));

  return [...alike.values()].map((group) => new Batch(group));
}
