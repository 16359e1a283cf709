import { groupBy } from '../collections';
import type { KubeObject } from '../kube/objects';
import { sourceOf } from '../sources';
import type { Facts } from '../sources/source';
import type { Draft } from './draft';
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

  return { ...facts, machineGroups: facts.machineGroups?.map((group) => (group.kind === kind && group.metadata.name === name ? object : group)) ?? null };
}

function replan(facts: Facts, draft: Draft, approved: PoolReview[]): ReturnType<Plan['replan']> {
  const current = new Map(reviewDraft(sourceOf(facts).pools(facts), draft).map((review) => [review.pool.id, review]));
  const pending: PoolReview[] = [];

  for (const before of approved) {
    const now = current.get(before.pool.id);

    if (!now || now.issues.some(isError) || (now.changes.length && (now.pool.readOnly || consequences(now) !== consequences(before)))) {
      return 'changed';
    }
    pending.push(now);
  }

  return toWrite(pending);
}

/** One plan for each object that the draft changes, held to the effects that the user sees now. */
export function planDraft(facts: Facts, draft: Draft): Plan[] {
  const changed = reviewDraft(sourceOf(facts).pools(facts), draft).filter(({ changes, pool }) => changes.length && !pool.readOnly);
  const targets = changed.flatMap(({ pool }) => pool.address?.target ?? []);

  return [...groupBy(targets, targetKey)].map(([key, [target]]) => {
    const approved = changed.filter(({ pool }) => pool.address && targetKey(pool.address.target) === key);

    return { target, replan: (object) => replan(withObject(facts, target, object), draft, approved) };
  });
}
