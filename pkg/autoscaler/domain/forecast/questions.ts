// What else can be asked of a simulation.
import { groupBy } from '../collections';
import { taintOf } from '../kube/nodes';
import type { KubeNode, Pod } from '../kube/objects';
import { REMOVAL_TAINT } from '../kube/taints';
import type { LivePool } from '../model/livePool';
import type { ResolvedClaim } from '../scheduler/storage';
import { completeRemovals, newRun } from './begin';
import { atRest, runToRest } from './loop';
import { nodeGroupsOf } from './nodeGroup';
import type { Liberties } from './run';
import { type Judgement, judgeNodes } from './scaleDown/judgeNodes';
import type { Template } from './scaleUp/templateNode';
import { type Scenario, setupOf } from './scenario';
import { simulate } from './simulate';
import type { Simulation } from './simulation';
import { type Standing, standingsIn } from './standing';

export interface WaitingClass extends Standing {
  pods: Pod[];
  /** Where their volumes are. */
  claims: ResolvedClaim[];
}

/** The unschedulable pods, by class, with how each pool compares. */
export function waitingClasses(simulation: Simulation): WaitingClass[] {
  const standingOf = standingsIn(simulation);

  return [...groupBy(simulation.unschedulable, ({ podClass }) => podClass)].map(([podClass, pods]) =>
    ({ ...standingOf(podClass), claims: podClass.claims, pods: pods.map(({ pod }) => pod) }));
}

/** Each node as it is now, on its own. Nodes that are being removed count as gone. */
export function judgeNodesNow(simulation: Simulation): Judgement[] {
  const run = newRun(setupOf(simulation, {}), 0);
  const revert = simulation.cluster.fork();

  try {
    completeRemovals(run);
    run.scheduler.schedule();

    return judgeNodes(run);
  } finally {
    revert();
  }
}

/** The cluster once it has come to rest by itself. */
export interface Remainder {
  /** Of the nodes that have stayed. */
  judgements: Judgement[];
  sizeOf(pool: LivePool): number;
  /** The nodes that would go too, if their pods and their protection no longer kept them. */
  freedBy(excused: KubeNode[], minOf?: Liberties['minOf']): KubeNode[];
}

export function askAtRest<Answer>(simulation: Simulation, ask: (remainder: Remainder) => Answer, scenario?: Scenario): Answer {
  const { cluster, nodes } = simulation;

  return atRest(setupOf(simulation, scenario ?? {}), simulate(simulation, scenario).seed, ({ run }) => {
    function freedBy(excused: KubeNode[], minOf?: Liberties['minOf']): KubeNode[] {
      const revert = cluster.fork();
      const branch = run.branch({ minOf, excused: new Set(excused.flatMap(({ metadata }) => nodes.get(metadata.name)?.info ?? [])) });

      runToRest(branch);
      revert();

      // A node that only makes way for a new one is no saving.
      return branch.removed.slice(branch.members.size - run.members.size).flatMap((node) => branch.members.get(node)?.node ?? []);
    }

    function sizeOf(pool: LivePool): number {
      const group = run.setup.groups.get(pool.id);

      return group ? run.sizeOf(group) : 0;
    }

    return ask({ freedBy, sizeOf, judgements: judgeNodes(run, { skipsBusy: true }).filter(({ node }) => !taintOf(node, REMOVAL_TAINT)) });
  });
}

/** How many of these pods would start without a new node, once the scenario has come to rest. */
export function startingAtOnce(simulation: Simulation, scenario: Scenario, seed: number, pods: Pod[]): number {
  return atRest(setupOf(simulation, scenario), seed, ({ run: { scheduler } }) => {
    const queued = pods.map((pod) => simulation.cluster.podInfo(pod));

    scheduler.enqueue(queued);
    scheduler.schedule();

    return queued.filter((pod) => scheduler.bindings.has(pod)).length;
  });
}

/** What the next node of each autoscaled pool is like, by pool id. */
export function nextNodes(simulation: Simulation): Map<string, Template | undefined> {
  return new Map([...nodeGroupsOf(simulation, false, new Set())].map(([id, { templates }]) => [id, templates[0]]));
}
