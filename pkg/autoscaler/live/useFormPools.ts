import { computed, type ComputedRef, reactive, watch } from 'vue';
import { poolsIn, type RancherPool } from '../domain/kube/clusterObjects';
import { followLiveCounts, reviewForm, type SavedPool, undoneBySaving } from '../domain/scaling/formReview';
import type { PoolReview } from '../domain/scaling/review';
import type { Autoscaling } from '../domain/state/describe';
import { refreshFormCluster, useClusterForm } from '../rancher/clusterForm';
import { t } from '../rancher/host';
import { problemOf } from '../rancher/problem';
import { problemText } from './wording';

/** The pools of Rancher's form, reviewed. Its save is blocked for as long as `objections` returns any. */
export function useFormPools(autoscaling: () => Autoscaling, objections: () => string[]): ComputedRef<PoolReview[]> {
  const form = useClusterForm(async() => [...await catchUp(), ...objections()]);
  const saved = reactive<SavedPool[]>(form?.isEdit ? JSON.parse(JSON.stringify(poolsIn(form.value))) : []);
  const edited = () => form?.machinePools?.filter(({ remove }) => !remove).map(({ pool }) => pool) ?? [];

  function follow(live: RancherPool[]): void {
    followLiveCounts(live, saved, edited());
    // The form would otherwise report the autoscaler's move as a conflict with the user's changes.
    followLiveCounts(live, poolsIn(form?.initialValue), []);
  }

  /** Runs before each attempt to save, the form's own retry after a 409 included. A later move makes that attempt a 409. */
  async function catchUp(): Promise<string[]> {
    try {
      const live = form && saved.length ? poolsIn(await refreshFormCluster(form)) : [];

      follow(live);

      return undoneBySaving(live, saved, edited()).map((pool) => t('form.poolsChanged', { pool }));
    } catch (error) {
      return autoscaling().configured ? [t('form.countsUnknown', { problem: problemText(problemOf(error)) })] : [];
    }
  }

  watch(
    () => autoscaling().facts.cluster,
    (cluster) => cluster.object.metadata !== form?.value.metadata && follow(poolsIn(cluster.object)),
  );

  return computed(() => reviewForm(autoscaling().facts, saved, edited()));
}
