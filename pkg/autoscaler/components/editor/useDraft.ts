import { computed, type ComputedRef, type ShallowRef, shallowRef } from 'vue';
import type { Pool } from '../../domain/model/pool';
import { type Draft, type PoolEdit, withChange } from '../../domain/scaling/draft';
import { needsReleaseChoice } from '../../domain/scaling/hold';
import { errorsOf, isWritten, type PoolReview, reviewDraft } from '../../domain/scaling/review';

export interface UseDraftReturn {
  draft: ShallowRef<Draft>;
  reviews: ComputedRef<PoolReview[]>;
  /** Edited pools that have been renamed or removed since. */
  orphans: ComputedRef<{ id: string; name: string }[]>;
  isSavable: ComputedRef<boolean>;
  edit(pool: Pool, change: PoolEdit): void;
  discard(poolId: string): void;
}

export function useDraft(pools: () => Pool[], prefill: Draft = {}): UseDraftReturn {
  const draft = shallowRef(prefill);
  const names = new Map(pools().map(({ id, name }) => [id, name]));
  const reviews = computed(() => reviewDraft(pools(), draft.value));
  const orphans = computed(() => Object.keys(draft.value)
    .filter((id) => !pools().some((pool) => pool.id === id))
    .map((id) => ({ id, name: names.get(id) ?? id })));

  const isBlocked = (review: PoolReview) =>
    errorsOf(review).length > 0 || (review.touched && !!review.pool.readOnly) || needsReleaseChoice(review.pool, review.edit);
  const isSavable = computed(
    () => !orphans.value.length && !reviews.value.some(isBlocked) && reviews.value.some(isWritten),
  );

  function edit(pool: Pool, change: PoolEdit): void {
    names.set(pool.id, pool.name);
    draft.value = { ...draft.value, [pool.id]: withChange(pool, draft.value[pool.id] ?? {}, change) };
  }

  function discard(poolId: string): void {
    draft.value = Object.fromEntries(Object.entries(draft.value).filter(([id]) => id !== poolId));
  }

  pools()
    .filter(({ id }) => prefill[id])
    .forEach((pool) => edit(pool, prefill[pool.id]));

  return { draft, reviews, orphans, isSavable, edit, discard };
}
