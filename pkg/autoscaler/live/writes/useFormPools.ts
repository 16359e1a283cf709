import { computed, type ComputedRef, onBeforeUnmount, shallowRef, watch } from 'vue';
import { plainCopy } from '../../domain/collections';
import { poolsIn, type ProvisioningCluster, type RancherPool } from '../../domain/kube/clusterObjects';
import type { Cluster } from '../../domain/model/cluster';
import { isSetting } from '../../domain/model/settings';
import { autoscales, followLive, type FormPools, undoneBySaving } from '../../domain/scaling/formMerge';
import { type FormReview, reviewForm, settleInPlace } from '../../domain/scaling/formReview';
import { isError } from '../../domain/scaling/issues';
import { problemOf } from '../../rancher/api/problem';
import { poolsOfForm, refreshFormCluster, useClusterForm } from '../../rancher/dashboard/clusterForm';
import { t } from '../../rancher/dashboard/i18n';
import { liveFacts } from '../reads/stateSnapshot';
import { readAfresh } from '../reads/useAutoscaling';
import { problemText, say } from '../wording';

/** If no pool autoscales, or did, the form is left entirely to Rancher. */
const involves = ({ base, edited }: FormPools): boolean => [...base, ...edited].some(autoscales);

function errorsIn(reviews: FormReview[]): string[] {
  return reviews.flatMap(({ pool, issues }) => issues.filter(isError).map((issue) => {
    const field = isSetting(issue.field) ? t(`setting.${ issue.field }`) : t(`field.${ issue.field }`);

    return t('form.error', { pool: pool.name, field, text: say('issue', issue) });
  }));
}

/** The pools of Rancher's form, reviewed. Its save is blocked by their errors, and by the warnings that are `unconfirmed`. */
export function useFormPools(cluster: () => Cluster, unconfirmed: () => string[]): ComputedRef<FormReview[]> {
  const form = useClusterForm({ beforeSave, beforeYamlSave });
  const pools = () => poolsOfForm(form);
  const live = shallowRef(plainCopy(pools().base));
  const newest = () => liveFacts(cluster()).cluster.object;
  const review = (formPools: FormPools) => reviewForm(liveFacts(cluster()), formPools, live.value);
  const reviews = computed(() => review(pools()));
  /** The YAML editor takes the place of our tab, and its text rests on the pools as they were by then. */
  let baseOfYaml: RancherPool[] = [];

  function takeIn(object: ProvisioningCluster): void {
    live.value = plainCopy(poolsIn(object));
    followLive(pools(), live.value);
  }

  /** A later change on the server makes the save a 409, and the form's own retry comes through here again. */
  async function catchUp(): Promise<string[]> {
    try {
      if (form?.isEdit) {
        await readAfresh(cluster());
        takeIn(await refreshFormCluster(form));
      }

      return [];
    } catch (error) {
      return [t('form.countsUnknown', { problem: problemText(problemOf(error)) })];
    }
  }

  function objections(): string[] {
    const undone = undoneBySaving(pools(), live.value).map((pool) => t('form.poolsChanged', { pool }));
    const errors = errorsIn(reviews.value);
    const faults = errors.length ? errors : unconfirmed().map((text) => t('form.unacknowledged', { text }));

    return faults.length ? [...undone, t('form.where', { faults: faults.join(' ') })] : undone;
  }

  async function beforeSave(): Promise<string[]> {
    if (!involves(pools())) {
      return [];
    }
    const found = [...await catchUp(), ...objections()];

    if (!found.length) {
      reviews.value.forEach(settleInPlace);
      followLive(pools(), live.value, { overriding: true });
    }

    return found;
  }

  /** There is nowhere to confirm a warning here, so only errors and other people's changes stop the save. */
  async function beforeYamlSave({ edited, initial }: { edited: RancherPool[]; initial: RancherPool[] }): Promise<string[]> {
    const merged = { base: plainCopy(baseOfYaml), edited };

    if (!involves(merged)) {
      return [];
    }
    const unread = await catchUp();

    followLive(merged, live.value);
    const found = review(merged);
    const conflicts = found.flatMap(({ pool, issues }) => issues
      .filter(({ code }) => code.endsWith('-moved'))
      .map((issue) => t('form.conflict', { pool: pool.name, text: say('issue', issue) })));

    found.forEach(settleInPlace);
    followLive({ base: initial, edited: [] }, live.value);

    return [...unread, ...errorsIn(found), ...conflicts];
  }

  onBeforeUnmount(() => (baseOfYaml = plainCopy(pools().base)));
  watch(() => newest().metadata.resourceVersion, () => {
    const isFormsOwnCopy = newest().metadata === form?.value.metadata;

    if (form?.isEdit && !isFormsOwnCopy) {
      takeIn(newest());
    }
  }, { immediate: true });

  return reviews;
}
