import { countOf } from '../../collections';
import { type Fate, type Offer, PLACEMENTS, type PodsOutcome, type PoolFit, takesPod, WAITS } from '../../forecast';
import type { LivePool } from '../../model/livePool';

/** The one answer to "will these pods get a node?". `halted` is `will-grow` while no autoscaler is at work. */
export type Verdict = Fate | 'halted';

/** An offer, with how many pods of one workload it helps. */
export interface Raise extends Offer {
  count: number;
}

const FATES: Fate[] = [...WAITS, ...PLACEMENTS];

/** Of the pods' fates, the one that most needs attention. */
export const verdictOf = (outcomes: PodsOutcome[]): Fate => FATES.find((one) => outcomes.some(({ fate }) => fate === one)) ?? 'unknown';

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
