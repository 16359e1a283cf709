// Which changes would let the most nodes go. Each is tried out, since the nodes that a cause keeps may need each other's room.
import { groupBy } from '../collections';
import { moversOf } from '../forecast/shrink/drain';
import { ownMinimum } from '../forecast/shrink/nodeRules';
import { doubtsAbout, type Judgement, judgeNodes, removeTogether } from '../forecast/shrink/shrink';
import { simulate, type Simulation, type Situation, tentatively } from '../forecast/simulation';
import type { KubeNode } from '../kube/objects';
import { addTo, type Resources, toResources } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import { distinctDoubts, type Doubt } from '../scheduler/refusal';
import type { Steps } from '../steps';
import { type Advisor, advisorFor } from './advice/advisor';
import { type Cause, causeKey, lowestMinimum, merged } from './advice/causes';
import type { Remedy } from './advice/remedy';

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
  doubts: Doubt[];
}

function freedBy(nodes: Set<KubeNode>): Freed {
  const sizes = [...nodes].map(({ status }) => toResources(status?.capacity ?? status?.allocatable));

  return { nodes: [...nodes].map(({ metadata }) => metadata.name), capacity: sizes.reduce((sum, size) => addTo(sum, size), {}) };
}

function candidatesAmong(judgements: Judgement[], { nodes, snapshot }: Simulation, advisor: Advisor): Candidate[] {
  return judgements.flatMap((judgement) => {
    const [causes, info] = [judgement.pool && advisor.causesOf(judgement.blockers, judgement.pool), nodes.get(judgement.node)];

    if (!causes || !info) {
      return [];
    }
    const doubts = doubtsAbout(judgement.pool, moversOf(info, Date.parse(snapshot.recordedAt)), snapshot);

    return [{ judgement, causes, doubts }];
  });
}

/** A node that nothing keeps, and that stayed all the same, may be one that its pool's minimum did not let go. */
function soleCause({ causes, judgement: { pool } }: Candidate): Cause[] {
  if (!causes.length && pool) {
    return [{ kind: 'minimum', pool }];
  }

  return causes.length === 1 ? causes : [];
}

function* nodesFreed(simulation: Simulation, candidates: Candidate[], lowersMinimums: boolean): Steps<Freed> {
  const lifted = candidates.map(({ judgement }): Judgement => ({ ...judgement, verdict: 'removable' }));
  const minOf = lowersMinimums ? lowestMinimum : ownMinimum;

  return freedBy(yield* tentatively(simulation, (branch) => removeTogether(branch, lifted, minOf)));
}

const largestFirst = (a: Freed, b: Freed): number => b.nodes.length - a.nodes.length || b.capacity.cpu - a.capacity.cpu;

export function* rankSavings(situation: Situation): Steps<Savings> {
  const simulation = yield* simulate(situation);
  const judgements = yield* judgeNodes(simulation);
  const anyway = yield* removeTogether(simulation, judgements);
  const advisor = advisorFor(situation.snapshot, situation.clusterName);
  const all = candidatesAmong(judgements.filter(({ node }) => !anyway.has(node)), simulation, advisor);
  const candidates = all.filter(({ doubts }) => !doubts.length);
  const keptByOne = candidates.flatMap((candidate) => soleCause(candidate).map((cause) => ({ cause, candidate })));
  const byCause = [...groupBy(keptByOne, ({ cause }) => causeKey(cause)).values()].sort((a, b) => b.length - a.length);
  const sizeLeft = (pool: LivePool) => (pool.count ?? pool.wanted ?? 0) + (simulation.resized.get(pool) ?? 0);
  const ranked: Saving[] = [];

  for (const kept of byCause.slice(0, MOST_TRIED)) {
    const [cause] = merged(kept.map((one) => one.cause));
    const freed = yield* nodesFreed(simulation, kept.map(({ candidate }) => candidate), cause.kind === 'minimum');
    const size = cause.kind === 'minimum' ? sizeLeft(cause.pool) - freed.nodes.length : undefined;

    ranked.push({ cause, size, remedy: advisor.remedyFor(cause, freed.nodes, size), ...freed });
  }

  return {
    anyway:    freedBy(anyway),
    ranked:    ranked.filter(({ nodes }) => nodes.length).sort(largestFirst),
    together:  yield* nodesFreed(simulation, candidates, true),
    untried:   Math.max(byCause.length - MOST_TRIED, 0),
    undecided: all.length - candidates.length,
    doubts:    distinctDoubts(all.flatMap(({ doubts }) => doubts)),
  };
}
