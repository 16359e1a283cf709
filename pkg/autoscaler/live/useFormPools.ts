import { computed, type ComputedRef, reactive, watch } from 'vue';
import type { ProvisioningCluster, RancherPool } from '../domain/kube/clusterObjects';
import { followLiveCounts, reviewForm, type SavedPool } from '../domain/scaling/formReview';
import type { PoolReview } from '../domain/scaling/review';
import { clusterTarget, rancherPoolsOf } from '../domain/sources/rancherPools';
import type { Autoscaling } from '../domain/state/describe';
import { useClusterForm } from '../rancher/clusterForm';
import { t } from '../rancher/host';
import { readObject } from '../rancher/objects';
import { problemOf } from '../rancher/problem';
import { problemText } from './wording';

const poolsIn = (cluster: ProvisioningCluster | undefined): RancherPool[] => cluster?.spec?.rkeConfig?.machinePools ?? [];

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
      follow(saved.length ? poolsIn(await readObject(clusterTarget(autoscaling().facts.cluster))) : []);

      return [];
    } catch (error) {
      return autoscaling().configured ? [t('form.countsUnknown', { problem: problemText(problemOf(error)) })] : [];
    }
  }

  watch(() => autoscaling().facts.cluster, (cluster) => cluster.object.metadata !== form?.value.metadata && follow(rancherPoolsOf(cluster)));

  return computed(() => reviewForm(autoscaling().facts, saved, edited()));
}
