import type { Decisions } from '../../autoscaler/events/decisions';
import { countOf, groupBy } from '../../collections';
import { type Fate, type Offer, PLACEMENTS, type PodsOutcome, type PoolFit, type Simulation, takesPod, WAITS } from '../../forecast';
import { createdAt, type Pod } from '../../kube/objects';
import type { LivePool } from '../../model/livePool';

/**
 * The one answer to "will these pods get a node?". It is their fate, unless something stands in the way just now:
 * no autoscaler is at work, or a node that is `draining` holds back their pool.
 */
export type Verdict = Fate | 'halted' | 'draining';

/** Those that most need attention first. */
export const VERDICTS: Verdict[] = ['halted', ...WAITS, 'draining', ...PLACEMENTS];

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

export function verdictsIn({ isHalted, nodes }: Simulation): (outcome: PodsOutcome) => Verdict {
  const draining = new Set([...nodes.values()].filter(({ readiness }) => readiness === 'leaving').map(({ poolId }) => poolId));

  return ({ fate, pool }) => {
    // The `rancher` provider takes a node that is draining for one that is on its way.
    const isHeldBack = fate === 'will-grow' && pool?.provider.name === 'rancher' && draining.has(pool.id);

    if (isHalted && UP_TO_THE_AUTOSCALER.includes(fate)) {
      return 'halted';
    }

    return isHeldBack ? 'draining' : fate;
  };
}

/** The pods are alike, so the simulation tells only how many get a node. Those for which a scale-up was triggered do first. */
export function kindsOf(pods: Pod[], outcomes: PodsOutcome[], { byPod }: Decisions, verdictOf: (outcome: PodsOutcome) => Verdict): Kind[] {
  const isPromised = (pod: Pod) => Number(!!byPod.get(pod)?.some(({ reason }) => reason === 'TriggeredScaleUp'));
  const lastInTurn = pods.toSorted((a, b) => isPromised(a) - isPromised(b) || createdAt(b) - createdAt(a));
  const names = lastInTurn.map(({ metadata }) => metadata.name);
  const byVerdict = groupBy(outcomes, verdictOf);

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
