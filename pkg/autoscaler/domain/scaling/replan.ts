import { groupBy } from '../collections';
import type { KubeObject } from '../kube/objects';
import { sourceOf } from '../sources';
import type { Facts } from '../sources/source';
import type { Draft } from './draft';
import { removesMachines } from './effects';
import { type Target, targetKey, type Write } from './patch';
import { consequences, isError, type PoolReview, reviewDraft, toWrite } from './review';

export interface Plan {
  target: Target;
  /** The write for the object as it is by then: null if it is done already, `changed` if it would do something else. */
  replan(object: KubeObject): Write | 'changed' | null;
}

/** The facts with a newer copy of one of their objects. */
export function withObject(facts: Facts, { kind, name }: Target, object: KubeObject): Facts {
  if (kind === 'Cluster') {
    return { ...facts, cluster: { ...facts.cluster, object } };
  }

  return {
    ...facts,
    machineGroups: facts.machineGroups?.map((group) => (group.kind === kind && group.metadata.name === name ? object : group)) ?? null,
  };
}

const reviewsOf = (facts: Facts, draft: Draft): PoolReview[] => reviewDraft(sourceOf(facts).pools(facts), draft);

export const livesIn =
  (target: Target) => ({ pool }: PoolReview): boolean => !!pool.address && targetKey(pool.address.target) === targetKey(target);

/** A pool that is as it should be needs no approval; any other must do exactly what was approved. */
function replan(current: PoolReview[], approved: PoolReview[]): ReturnType<Plan['replan']> {
  const sameAs = (review: PoolReview, among: PoolReview[]) => among.find(({ pool }) => pool.id === review.pool.id);
  const isStillValid = (before: PoolReview) => !before.changes.length || sameAs(before, current)?.issues.some(isError) === false;
  const isApproved = (now: PoolReview) => {
    const before = sameAs(now, approved);

    return !(now.changes.length || now.effects.length) || (!!before && !now.pool.readOnly && consequences(now) === consequences(before));
  };

  return approved.every(isStillValid) && current.every(isApproved) ? toWrite(current) : 'changed';
}

/**
 * One plan for each object that the draft changes, held to the effects that the user sees now.
 * Removals go last, so that saving which stops halfway has not taken machines whose replacements were refused.
 */
export function planDraft(facts: Facts, draft: Draft): Plan[] {
  const approved = reviewsOf(facts, draft);
  const changed = approved.filter(({ changes, pool }) => changes.length && !pool.readOnly);
  const removes = ({ effects }: PoolReview) => Number(effects.some(removesMachines));
  const targets = changed.sort((a, b) => removes(a) - removes(b)).flatMap(({ pool }) => pool.address?.target ?? []);

  return [...groupBy(targets, targetKey).values()].map(([target]) => ({
    target,
    replan: (object) =>
      replan(reviewsOf(withObject(facts, target, object), draft).filter(livesIn(target)), approved.filter(livesIn(target))),
  }));
}
