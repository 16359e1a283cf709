// The cluster once a running autoscaler has come to rest. Every forecast is one of these, told in its own way.
import { countOf, groupBy } from '../collections';
import type { KubeNode, Pod } from '../kube/objects';
import { isUnschedulable, refKey, workloadOf } from '../kube/pods';
import type { LivePool } from '../model/livePool';
import { distinctDoubts, type Doubt } from '../scheduler/refusal';
import type { Steps } from '../steps';
import { type Batch, batchesOf, type Demand, demandsOf, doubtsOf, placedIn } from './grow/demand';
import { Growth, type MaxOf } from './grow/growth';
import { type PoolFit, poolFitsOf } from './grow/poolFit';
import { type Standstill, standstillOf, whyIgnored } from './grow/standstill';
import { type NewPods, schedule } from './newPods';
import { judgeNodes, removeTogether } from './shrink/shrink';
import { simulate, type Simulation, type Situation, sizeOf, tentatively } from './simulation';

/** Pods that schedule alike and get no node. */
export interface Stuck {
  pod: Pod;
  count: number;
  code: Standstill;
  /** For `unknown`. */
  doubts: Doubt[];
  /** The pool that comes closest to taking them. */
  nearest?: PoolFit;
}

/** What becomes of some pods without a node. */
export interface Fate {
  /** They fit on nodes that exist. */
  fit: number;
  onNewNodes: { pool: LivePool; count: number }[];
  stuck: Stuck[];
}

export interface PoolOutcome {
  pool: LivePool;
  /** Null where it is not known. */
  to: number | null;
  /** The autoscaler may just as well grow another pool in its place. */
  isContested: boolean;
}

export interface Offer {
  pool: LivePool;
  max: number;
}

export interface Projection {
  pools: PoolOutcome[];
  /** Of the pods that wait already. */
  refused: Fate;
  /** Of each entry of `arriving`. */
  arriving: Fate[];
  removed: KubeNode[];
  /** Why a size is contested or not known. */
  doubts: Doubt[];
  /** The maximums at which no pod waits for a higher one. */
  offers: Offer[];
}

export interface Scenario {
  situation: Situation;
  arriving: NewPods[];
  /** A simulation of the same nodes and running pods, which spares building one. It is left as it was. */
  built?: Simulation;
}

export interface ProjectOptions {
  /** Scale-down is simulated too. */
  shrinks?: boolean;
  /** `offers` are worked out. */
  offers?: boolean;
}

interface ScaleUp {
  growth: Growth;
  batches: Batch[];
  refused: Demand[];
  arriving: Demand[][];
}

const refusedIn = ({ snapshot }: Situation): Pod[] => snapshot.pods?.filter(isUnschedulable) ?? [];

const isUnhealthy = ({ report }: Situation): boolean => report?.health.status === 'Unhealthy';

function* scaleUp(simulation: Simulation, newPods: NewPods[], maxOf?: MaxOf): Steps<ScaleUp> {
  const byWorkload = groupBy(refusedIn(simulation), (pod) => refKey(workloadOf(pod)));
  const refused = [...byWorkload.values()].flatMap((pods) => demandsOf(simulation, pods));
  const arriving = yield* schedule(simulation, newPods);
  const isHeeded = (demand: Demand) => !demand.doubts.length && !whyIgnored(demand, simulation.behaviour);
  const batches = batchesOf([...refused, ...arriving.flat()].filter(isHeeded), simulation.layout);
  const growth = new Growth(simulation);

  yield* growth.withinMaximums(batches, isUnhealthy(simulation) ? () => 0 : maxOf);

  return { growth, batches, refused, arriving };
}

function fateOf(demands: Demand[], stuckOf: (demand: Demand) => Stuck): Fate {
  const byPool = groupBy([...placedIn(demands, 'coming'), ...placedIn(demands, 'new')], ({ pool }) => pool);

  return {
    fit:        countOf(placedIn(demands, 'free')),
    onNewNodes: [...byPool].flatMap(([pool, placements]) => (pool ? [{ pool, count: countOf(placements) }] : [])),
    stuck:      demands.filter(({ left }) => left).map(stuckOf),
  };
}

function* comeToRest(simulation: Simulation, newPods: NewPods[], shrinks: boolean): Steps<Omit<Projection, 'offers'>> {
  const { growth, refused, arriving } = yield* scaleUp(simulation, newPods);
  const demands = [...refused, ...arriving.flat()];
  const fits = yield* poolFitsOf(simulation, demands.filter(({ left }) => left));

  if (shrinks && simulation.behaviour.flags['scale-down-enabled'] && !isUnhealthy(simulation)) {
    growth.dropIdleNodes();
  }
  const judgements = shrinks ? yield* judgeNodes(simulation) : [];
  const removed = yield* removeTogether(simulation, judgements);
  const mayGrow = [...new Set(fits.values())].flat().filter(({ code, pool }) => code === 'unknown' && pool.min !== pool.max);
  const undecided = [...mayGrow, ...judgements.filter(({ verdict }) => verdict === 'unknown')];
  const unknown = new Set(undecided.map(({ pool }) => pool));
  // Which pool grows first does not matter where all end at their maximum.
  const choiceMatters = [...growth.contested].some((pool) => sizeOf(simulation, pool) !== pool.max);
  const doubts = choiceMatters ? doubtsOf(demands) : demands.flatMap((demand) => demand.doubts);

  function stuckOf(demand: Demand): Stuck {
    const own = fits.get(demand) ?? [];
    const code = whyIgnored(demand, simulation.behaviour) ?? (isUnhealthy(simulation) ? 'unhealthy' : standstillOf(own, growth));

    return { pod: demand.pod, count: demand.left, code, doubts: code === 'unknown' ? own[0].doubts : [], nearest: own[0] };
  }

  const outcomeOf = (pool: LivePool): PoolOutcome =>
    ({ pool, to: unknown.has(pool) ? null : sizeOf(simulation, pool), isContested: choiceMatters && growth.contested.has(pool) });

  return {
    pools:    simulation.pools.filter(({ autoscaled }) => autoscaled).map(outcomeOf),
    refused:  fateOf(refused, stuckOf),
    arriving: arriving.map((entry) => fateOf(entry, stuckOf)),
    removed:  [...removed],
    doubts:   distinctDoubts([...doubts, ...undecided.flatMap((one) => one.doubts)]),
  };
}

/** The pools that would outgrow these maximums. */
function* outgrown(simulation: Simulation, newPods: NewPods[], maxOf: MaxOf): Steps<Offer[]> {
  const { growth, batches } = yield* scaleUp(simulation, newPods, maxOf);

  yield* growth.pastMaximums(batches);

  return [...simulation.resized.keys()]
    .map((pool) => ({ pool, max: sizeOf(simulation, pool) ?? 0 }))
    .filter(({ pool, max }) => max > Math.max(maxOf(pool), pool.wanted ?? 0));
}

/** A higher maximum can change which pool gets which pods, so each offer is tried in turn until one is enough. */
function* offersFor(simulation: Simulation, newPods: NewPods[]): Steps<Offer[]> {
  const offered = new Map<LivePool, Offer>();
  const maxOf: MaxOf = (pool) => offered.get(pool)?.max ?? pool.max ?? 0;
  let raises: Offer[];

  do {
    raises = yield* tentatively(simulation, (branch) => outgrown(branch, newPods, maxOf));
    raises.forEach((offer) => offered.set(offer.pool, offer));
  } while (raises.length);

  return [...offered.values()];
}

export function* project(scenario: Scenario, { shrinks = false, offers = false }: ProjectOptions): Steps<Projection> {
  const { situation, arriving, built } = scenario;
  const homeless = [...refusedIn(situation), ...new Set(arriving.flat())];
  const reused = built && { ...built, snapshot: situation.snapshot, unplaced: yield* built.admit(homeless) };
  const simulation = reused ?? (yield* simulate(situation, homeless));
  const atRest = yield* tentatively(simulation, (branch) => comeToRest(branch, arriving, shrinks));
  const meetsMaximum = [atRest.refused, ...atRest.arriving].some(({ stuck }) => stuck.some(({ code }) => code === 'at-max'));

  return { ...atRest, offers: offers && meetsMaximum ? yield* offersFor(simulation, arriving) : [] };
}

export const stuckCount = ({ stuck }: Pick<Fate, 'stuck'>): number => countOf(stuck);

export const placedCount = ({ fit, onNewNodes }: Fate): number => fit + countOf(onNewNodes);
