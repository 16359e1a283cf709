// Which changes would let the most nodes go. Each is tried out, since the nodes that a cause keeps may need each other's room.
import { groupBy, partition } from '../collections';
import { askAtRest, type Judgement, type Remainder, simulate, type Simulation } from '../forecast';
import { capacityOf } from '../kube/nodes';
import type { KubeNode } from '../kube/objects';
import { addTo, type Resources } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import { distinctDoubts, type Doubt } from '../scheduler/refusal';
import { type Advisor, advisorFor } from './advice/advisor';
import { type Cause, causeKey, lowestMinimum, merged } from './advice/causes';
import type { Remedy } from './advice/remedy';
import { effectOf } from './levers/lever';
import { type Oversized, withRequests } from './levers/requests';
import { withThreshold } from './levers/threshold';

/** More would take too long, and nobody would read them. */
const MOST_TRIED = 50;

export interface Freed {
  nodes: string[];
  /** Their size. */
  capacity: Resources;
}

export interface Saving extends Freed {
  cause: Cause;
  remedy: Remedy;
  /** For a minimum: the size that the pool would shrink to. */
  size?: number;
}

export interface Savings {
  /** These go without any change, and count in no other figure. */
  anyway: Freed;
  /** Each on its own, the largest first. */
  ranked: Saving[];
  /** With every cause removed, also those that free nothing on their own. */
  together: Freed;
  /** Causes that keep fewer nodes than any that was tried. */
  untried: number;
  /** Nodes that are left out, because it is not known whether their pods could move. */
  undecided: number;
  doubts: Doubt[];
}

/** A node that only causes keep. */
interface Candidate {
  judgement: Judgement;
  causes: Cause[];
}

function freed(nodes: KubeNode[]): Freed {
  return { nodes: nodes.map(({ metadata }) => metadata.name), capacity: nodes.reduce((total, node) => addTo(total, capacityOf(node)), {}) };
}

function candidatesAmong(judgements: Judgement[], advisor: Advisor): Candidate[] {
  return judgements.flatMap((judgement) => {
    const causes = judgement.pool && advisor.causesOf([...judgement.blockers, ...judgement.overlooked], judgement.pool);

    return causes ? [{ judgement, causes }] : [];
  });
}

/** A node that nothing keeps, and that stayed all the same, may be one that its pool's minimum did not let go. */
function soleCause({ causes, judgement: { pool } }: Candidate): Cause[] {
  if (!causes.length && pool) {
    return [{ kind: 'minimum', pool }];
  }

  return causes.length === 1 ? causes : [];
}

const largestFirst = (a: Freed, b: Freed): number => b.nodes.length - a.nodes.length || b.capacity.cpu - a.capacity.cpu;

function rank({ judgements, sizeOf, freedBy }: Remainder, advisor: Advisor): Omit<Savings, 'anyway'> {
  const [undecided, candidates] = partition(candidatesAmong(judgements, advisor), ({ judgement }) => judgement.doubts.length > 0);
  const keptByOne = candidates.flatMap((candidate) => soleCause(candidate).map((cause) => ({ cause, node: candidate.judgement.node })));
  const byCause = [...groupBy(keptByOne, ({ cause }) => causeKey(cause)).values()].sort((a, b) => b.length - a.length);
  const ranked = byCause.slice(0, MOST_TRIED).map((kept): Saving => {
    const going = freedBy(kept.map(({ node }) => node), kept[0].cause.kind === 'minimum' ? lowestMinimum : undefined);
    // A pod whose node stays anyway is left alone.
    const [cause = kept[0].cause] = merged(kept.filter(({ node }) => going.includes(node)).map((one) => one.cause));
    const { nodes, capacity } = freed(going);
    const size = cause.kind === 'minimum' ? sizeOf(cause.pool) - nodes.length : undefined;

    return { cause, size, nodes, capacity, remedy: advisor.remedyFor(cause, nodes, size) };
  });

  return {
    ranked:    ranked.filter(({ nodes }) => nodes.length).sort(largestFirst),
    together:  freed(freedBy(candidates.map(({ judgement }) => judgement.node), lowestMinimum)),
    untried:   Math.max(byCause.length - MOST_TRIED, 0),
    undecided: undecided.length,
    doubts:    distinctDoubts(undecided.flatMap(({ judgement }) => judgement.doubts)),
  };
}

export function rankSavings(simulation: Simulation): Savings {
  const { snapshot, clusterName, nodes } = simulation;
  const { removed, doubts } = simulate(simulation);
  const anyway = removed.flatMap((name) => nodes.get(name)?.node ?? []);
  const ranking = askAtRest(simulation, (remainder) => rank(remainder, advisorFor(snapshot, clusterName)));

  return {
    ...ranking,
    anyway: freed(anyway),
    doubts: distinctDoubts([...ranking.doubts, ...doubts.filter(({ code }) => code === 'halted')]),
  };
}

export interface Ticked {
  /** By `causeKey`. */
  causes: string[];
  threshold?: number;
  requests: Pick<Oversized, 'workload' | 'to'>[];
}

/** How many nodes several changes free together, which is rarely the sum of what each does. */
export function freedTogether(simulation: Simulation, { causes, threshold, requests }: Ticked): number {
  const scenario = { ...withRequests(simulation, requests), ...threshold && withThreshold(simulation, threshold) };
  const advisor = advisorFor(simulation.snapshot, simulation.clusterName);
  const isTicked = (cause: Cause) => causes.includes(causeKey(cause));
  const minOf = (pool: LivePool) => (isTicked({ kind: 'minimum', pool }) ? lowestMinimum(pool) : pool.min ?? 0);
  const byCauses = askAtRest(simulation, ({ judgements, freedBy }) => {
    const excused = candidatesAmong(judgements, advisor).filter((one) => !one.judgement.doubts.length && one.causes.every(isTicked));

    return freedBy(excused.map(({ judgement }) => judgement.node), minOf).length;
  }, scenario);

  return effectOf(scenario, simulation).nodes + byCauses;
}
