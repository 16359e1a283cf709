import { groupBy } from '../collections';
import type { Facts } from '../model/facts';
import { HOLD_NOTE, TEMPORARY_NOTE } from '../model/notes';
import { type Path, type Target, targetKey, type Write } from '../model/patch';
import { holdsQuorum } from '../model/pool';
import { wholeNumber } from '../model/wholeNumber';
import { sourceOf } from '../sources';
import type { Draft } from './draft';
import { removesMachines } from './effects';
import { isError } from './issues';
import { driftAt, type Plan, withObject } from './plan';
import { isWritten, type PoolReview, reviewDraft, warningsOf } from './review';

const reviewsOf = (facts: Facts, draft: Draft): PoolReview[] => reviewDraft(sourceOf(facts).pools(facts), draft);

export function livesIn(target: Target): (review: PoolReview) => boolean {
  return ({ pool }) => !!pool.address && targetKey(pool.address.target) === targetKey(target);
}

/** The review rested on all three sizes and our notes, and for a minimum of 0 on the capacity. */
function restsOn({ pool: { address, countManager, provider }, values }: PoolReview): Path[] {
  if (!address) {
    return [];
  }
  const capacity = wholeNumber(values.min) === 0 ? provider.fromZero : [];

  return [
    ...address.identity,
    address.min,
    address.max,
    ...[HOLD_NOTE, TEMPORARY_NOTE].map((note) => [...address.annotations, note]),
    ...countManager === null ? [address.count] : [],
    ...capacity.map((setting) => [...address.annotations, provider.settings[setting] ?? '']),
  ];
}

/** The write for the pools that live in one object. */
function toWrite(reviews: PoolReview[]): Write {
  const written = reviews.filter(isWritten);
  const ofQuorum = reviews.filter(({ pool }) => holdsQuorum(pool));
  // Such a pool may be emptied only because another still has its role.
  const emptiesQuorum = ofQuorum.some((review) => isWritten(review) && wholeNumber(review.values.count) === 0);

  return {
    changes:  written.flatMap(({ changes }) => changes),
    reliesOn: [...written, ...emptiesQuorum ? ofQuorum : []].flatMap(restsOn),
  };
}

/** Equal for two reviews exactly when a user who approved one has approved the other. */
const consequences = (review: PoolReview): string => JSON.stringify([review.effects, warningsOf(review)]);

/** An edit can come to nothing: a bound is not written once someone has turned autoscaling off. That is not "saved". */
function endsAsApproved(now: PoolReview, before: PoolReview): boolean {
  const written = (['min', 'max'] as const).filter((bound) => before.changes.some(({ field }) => field === bound));
  const hasSameBounds = !now.values.enabled || written.every((bound) => now.values[bound] === before.values[bound]);

  return now.values.enabled === before.values.enabled && hasSameBounds;
}

/** A pool that is as it should be needs no approval; any other must do exactly what was approved. */
function doesAsApproved(current: PoolReview[], approved: PoolReview[]): boolean {
  const counterpart = (review: PoolReview, among: PoolReview[]) => among.find(({ pool }) => pool.id === review.pool.id);

  function isStillValid(before: PoolReview): boolean {
    const now = counterpart(before, current);

    return !!now && !now.issues.some(isError) && endsAsApproved(now, before);
  }

  function isApproved(now: PoolReview): boolean {
    const before = counterpart(now, approved);

    return !!before && !now.pool.readOnly && consequences(now) === consequences(before);
  }
  const acting = current.filter((now) => isWritten(now) || now.effects.length);

  return approved.filter(isWritten).every(isStillValid) && acting.every(isApproved);
}

/**
 * One plan for each object that the draft changes, held to the effects that the user sees now.
 * Removals go last, so that saving which stops halfway has not taken machines whose replacements were refused.
 */
export function planDraft(facts: Facts, draft: Draft): Plan[] {
  const approved = reviewsOf(facts, draft);
  const removes = ({ effects }: PoolReview) => Number(effects.some(removesMachines));
  const targets = approved
    .filter((review) => isWritten(review) && !review.pool.readOnly)
    .sort((a, b) => removes(a) - removes(b))
    .flatMap(({ pool }) => pool.address?.target ?? []);

  return [...groupBy(targets, targetKey).values()].map(([target]) => ({
    target,
    accepts: driftAt(facts, target),
    replan(object, fresh) {
      const now = withObject({ ...facts, ...fresh }, target, object);
      const current = reviewsOf(now, draft).filter(livesIn(target));

      return doesAsApproved(current, approved.filter(livesIn(target))) ? toWrite(current) : 'changed';
    },
  }));
}
