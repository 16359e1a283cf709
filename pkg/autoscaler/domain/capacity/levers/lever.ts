// A change that is tried out as a scenario, and what it frees.
import { countOf, groupBy, sum } from '../../collections';
import { allPodsOf, isWait, type Outcome, type Scenario, simulate, type Simulation } from '../../forecast';
import type { ObjectRef } from '../../kube/objects';
import { refKey, workloadOf } from '../../kube/pods';
import type { LivePool } from '../../model/livePool';

export interface Effect {
  /** Net of those that other pools would gain. 0 if more pods would wait. */
  nodes: number;
  shrunk: LivePool[];
  /** The pods of the nodes that would go, the most first. */
  moved: { workload: ObjectRef; count: number }[];
}

const waitingIn = (outcome: Outcome): number => countOf(allPodsOf(outcome).filter(({ fate }) => isWait(fate)));

function podsOn(names: string[], { nodes }: Simulation): Effect['moved'] {
  const pods = names.flatMap((name) => nodes.get(name)?.info.pods ?? []).filter(({ podClass }) => !podClass.goesWithNode);
  const byWorkload = groupBy(pods.map(({ pod }) => workloadOf(pod)), refKey);

  return [...byWorkload.values()].map((own) => ({ workload: own[0], count: own.length })).sort((a, b) => b.count - a.count);
}

export function effectOf(scenario: Scenario, simulation: Simulation): Effect {
  const [before, after] = [simulate(simulation), simulate(simulation, scenario)];
  const changes = before.pools.map(({ pool, to }, index) => ({ pool, freed: (to ?? NaN) - (after.pools[index].to ?? NaN) || 0 }));
  const removed = after.removed.filter((name) => !before.removed.includes(name));

  return {
    nodes:  waitingIn(after) > waitingIn(before) ? 0 : Math.max(sum(changes.map(({ freed }) => freed)), 0),
    shrunk: changes.filter(({ freed }) => freed > 0).map(({ pool }) => pool),
    moved:  podsOn(removed, simulation),
  };
}
