import type { Decisions } from '../../autoscaler/events/decisions';
import { countOf, groupBy } from '../../collections';
import { type Fate, type Offer, PLACEMENTS, type PodsOutcome, type PoolFit, type Simulation, takesPod, WAITS } from '../../forecast';
import type { Machine } from '../../kube/clusterObjects';
import { taintOf } from '../../kube/nodes';
import { createdAt, type Pod } from '../../kube/objects';
import { REMOVAL_TAINT } from '../../kube/taints';
import type { LivePool } from '../../model/livePool';
import { hasFailedToStart } from '../../model/machines';

/**
 * The one answer to "will these pods get a node?". It is their fate, unless something stands in the way just now: no
 * autoscaler is at work, their pool's machines are `failing`, or a node that is `draining` holds back their pool.
 */
export type Verdict = Fate | 'halted' | 'failing' | 'draining';

/** Those that most need attention first. */
export const VERDICTS: Verdict[] = ['halted', ...WAITS, 'failing', 'draining', ...PLACEMENTS];

/** The pods of one workload that share a verdict, by name. */
export interface Kind {
  verdict: Verdict;
  pods: string[];
}

/** An offer, with how many pods of one workload it helps. */
export interface Raise extends Offer {
  count: number;
}

const UP_TO_THE_AUTOSCALER: Fate[] = ['at-max', 'cluster-limit', 'backoff', 'unhealthy', 'will-grow', 'unknown'];

/** So many pods of one outcome. */
interface Share {
  verdict: Verdict;
  count: number;
}

export function verdictsIn({ isHalted, nodes, snapshot, membership }: Simulation): (outcome: PodsOutcome, fits: PoolFit[]) => Share[] {
  const nodesByPool = groupBy(nodes.values(), ({ poolId }) => poolId);
  const nodesOf = ({ id }: LivePool) => nodesByPool.get(id) ?? [];
  const neverJoins = (machine: Machine) => hasFailedToStart(machine) || (!machine.status?.nodeRef && machine.metadata.deletionTimestamp);
  const failing = new Set(snapshot.machines?.filter(neverJoins).map((machine) => membership.ofMachine(machine)?.id));

  function verdictOf({ fate, pool }: PodsOutcome): Verdict {
    const isStarting = !!pool && nodesOf(pool).some(({ readiness }) => readiness === 'upcoming');
    // The size in the report of a halted autoscaler may long have been taken back.
    const isAskedFor = isStarting || (!!pool && (pool.count ?? 0) > nodesOf(pool).length);

    if (isHalted && (UP_TO_THE_AUTOSCALER.includes(fate) || (fate === 'coming' && !isAskedFor))) {
      return 'halted';
    }

    return pool && failing.has(pool.id) && !isStarting ? 'failing' : fate;
  }

  /** The `rancher` provider takes each node that it is draining for one that is on its way. */
  function podsHeldBack(pool: LivePool | null, fits: PoolFit[]): number {
    const draining = pool?.provider.name === 'rancher' ? nodesOf(pool).filter(({ node }) => taintOf(node, REMOVAL_TAINT)) : [];

    return draining.length * (fits.find((fit) => fit.pool.id === pool?.id)?.podsPerNode ?? 0);
  }

  return (outcome, fits) => {
    const verdict = verdictOf(outcome);
    const heldBack = verdict === 'will-grow' ? Math.min(podsHeldBack(outcome.pool, fits), outcome.count) : 0;
    const shares: Share[] = [{ verdict: 'draining', count: heldBack }, { verdict, count: outcome.count - heldBack }];

    return shares.filter(({ count }) => count);
  };
}

/** The pods are alike, so the simulation tells only how many get a node. Those for which a scale-up was triggered do first. */
export function kindsOf(pods: Pod[], shares: Share[], { byPod }: Decisions): Kind[] {
  const isPromised = (pod: Pod) => Number(!!byPod.get(pod)?.some(({ reason }) => reason === 'TriggeredScaleUp'));
  const lastInTurn = pods.toSorted((a, b) => isPromised(a) - isPromised(b) || createdAt(b) - createdAt(a));
  const names = lastInTurn.map(({ metadata }) => metadata.name);
  const byVerdict = groupBy(shares, ({ verdict }) => verdict);

  return VERDICTS.filter((verdict) => byVerdict.has(verdict))
    .map((verdict) => ({ verdict, pods: names.splice(0, countOf(byVerdict.get(verdict) ?? [])) }));
}

/** `before` and `after` are the outcomes of one workload, without the offers and with them. */
export function raisesFor(before: PodsOutcome[], after: PodsOutcome[], offers: Offer[], fits: PoolFit[]): Raise[] {
  const countIn = (outcomes: PodsOutcome[], { id }: LivePool) => countOf(outcomes.filter(({ pool }) => pool?.id === id));
  const helped = countOf(before.filter(({ fate }) => fate === 'at-max'));
  const gains = offers.map((offer) => ({ ...offer, count: Math.min(countIn(after, offer.pool) - countIn(before, offer.pool), helped) }));
  const direct = gains.filter(({ count }) => count > 0);
  // Other pods may go to the new nodes, and leave their place to these.
  const nearest = offers.find(({ pool }) => fits.some((fit) => fit.pool.id === pool.id && takesPod(fit))) ?? offers.at(0);

  return direct.length || !helped || !nearest ? direct : [{ ...nearest, count: helped }];
}
