import { computed, type ComputedRef, onBeforeUnmount, shallowReactive, shallowRef, watch } from 'vue';
import { cached, plainCopy } from '../../domain/collections';
import { poolsIn, type ProvisioningCluster, type RancherPool } from '../../domain/kube/clusterObjects';
import type { Cluster } from '../../domain/model/cluster';
import { applyChanges, type Change } from '../../domain/model/patch';
import { autoscales } from '../../domain/model/providers';
import { isSetting } from '../../domain/model/settings';
import type { PoolEdit } from '../../domain/scaling/draft';
import { isSideEffect } from '../../domain/scaling/effects';
import { followLive, type FormPools, poolNamed, undoneBySaving } from '../../domain/scaling/formMerge';
import {
  editInForm, followingChanges, type FormReview, type FormState, type Intent, isOurs, reviewForm
} from '../../domain/scaling/formReview';
import { errorsOf } from '../../domain/scaling/review';
import { problemOf } from '../../rancher/api/problem';
import { refreshFormCluster, useClusterForm } from '../../rancher/dashboard/clusterForm';
import { poolsOfForm } from '../../rancher/dashboard/formHooks';
import { t } from '../../rancher/dashboard/i18n';
import { liveFacts } from '../reads/stateSnapshot';
import { readAfresh } from '../reads/useAutoscaling';
import { problemText, say, warningTexts } from '../wording';
import { askToConfirm } from './actions';

export interface UseFormDraftReturn {
  reviews: ComputedRef<FormReview[]>;
  /** False while no pool autoscales, or did, and our tab is untouched. The form is then left entirely to Rancher. */
  isReviewed: ComputedRef<boolean>;
  edit(review: FormReview, change: PoolEdit): void;
}

/** The form makes our tab anew when the user comes back from its YAML. */
const intentsByForm = new WeakMap<object, Map<string, Intent>>();

function errorsIn(reviews: FormReview[]): string[] {
  return reviews.flatMap((review) => errorsOf(review).map((issue) => {
    const field = isSetting(issue.field) ? t(`setting.${ issue.field }`) : t(`field.${ issue.field }`);

    return t('form.error', { pool: review.pool.name, field, text: say('issue', issue) });
  }));
}

function followOurs(state: FormState, options?: { overriding: boolean }): void {
  followLive(state, state.live.filter((pool) => isOurs(state, pool)), options);
}

const sideEffectsIn = (reviews: FormReview[]): string[] =>
  reviews.flatMap(({ pool, effects }) => effects.filter(isSideEffect).map((effect) => JSON.stringify([pool.name, effect])));

/** The draft in Rancher's form. Neither the form nor its YAML saves with an error, or with a warning that is not `accepted`. */
export function useFormDraft(cluster: () => Cluster, accepted: ReadonlySet<string>): UseFormDraftReturn {
  const form = useClusterForm({ beforeSave, beforeSending, beforeYamlSave });
  const pools = () => poolsOfForm(form);
  const live = shallowRef(plainCopy(pools().base));
  const began = shallowRef(live.value);
  const intents = cached(intentsByForm, form ?? {}, () => shallowReactive(new Map<string, Intent>()));
  const shownSideEffects = new Set<string>();
  /** The YAML editor takes the place of our tab, and its text rests on the pools as they were by then. */
  let yamlOpened = { base: [] as RancherPool[], began: began.value };
  let following: Change[] = [];

  const involves = ({ base, edited }: FormPools) => intents.size > 0 || [...base, ...edited, ...live.value].some(autoscales);
  const formState = (): FormState => ({ ...pools(), began: began.value, live: live.value, intents });
  const reviews = computed(() => reviewForm(liveFacts(cluster()), formState()));
  const isReviewed = computed(() => involves(pools()));
  const unconfirmed = (found: FormReview[]) => warningTexts(found).filter((text) => !accepted.has(text));
  const undone = (state: FormPools) => undoneBySaving(state, live.value).map((pool) => t('form.poolsChanged', { pool }));

  function edit(edited: FormReview, change: PoolEdit): void {
    intents.set(edited.pool.name, editInForm(formState(), edited, change));
    // A pool's editor shows its own side effects.
    sideEffectsIn(reviews.value.filter(({ pool }) => pool.id === edited.pool.id)).forEach((key) => shownSideEffects.add(key));
  }

  function takeIn(object: ProvisioningCluster): void {
    const isTouched = ({ name }: RancherPool) => reviews.value.some(({ pool, touched }) => touched && pool.name === name);
    const newer = plainCopy(poolsIn(object));

    began.value = newer.map((pool) => (isTouched(pool) && poolNamed(began.value, pool)) || pool);
    live.value = newer;
    followOurs(formState());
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
    const errors = errorsIn(reviews.value);
    const faults = errors.length ? errors : unconfirmed(reviews.value).map((text) => t('form.unacknowledged', { text }));

    return [...undone(pools()), ...faults.length ? [t('form.where', { faults: faults.join(' ') })] : []];
  }

  /** Rancher's own fields and the YAML show no preview, so what matters of it is shown now. */
  async function confirm(found: FormReview[]): Promise<string[]> {
    const warnings = unconfirmed(found);
    const unseen = sideEffectsIn(found).filter((key) => !shownSideEffects.has(key));

    if ((warnings.length || unseen.length) && !await askToConfirm({ cluster: cluster(), reviews: found, warnings })) {
      return [t('form.cancelled')];
    }
    unseen.forEach((key) => shownSideEffects.add(key));

    return [];
  }

  async function beforeSave(isSaving: boolean): Promise<string[]> {
    following = [];
    if (!isReviewed.value) {
      return [];
    }
    const found = [...await catchUp(), ...objections()];

    if (found.length || !isSaving) {
      return found;
    }
    const refusal = await confirm(reviews.value);
    // The pools may have changed while the user was reading.
    const left = refusal.length ? refusal : objections();

    if (!left.length) {
      following = reviews.value.flatMap(followingChanges);
      followOurs(formState(), { overriding: true });
    }

    return left;
  }

  function beforeSending(sent: ProvisioningCluster): void {
    applyChanges(sent, following);
  }

  async function beforeYamlSave(sent: ProvisioningCluster, initial: RancherPool[]): Promise<string[]> {
    const opened = { ...plainCopy(yamlOpened), edited: poolsIn(sent), isYaml: true };

    if (!involves(opened)) {
      return [];
    }
    const unread = await catchUp();
    const state = { ...formState(), ...opened };

    followOurs(state);
    const found = reviewForm(liveFacts(cluster()), state);
    const faults = [...unread, ...undone(state), ...errorsIn(found)];

    applyChanges(sent, found.flatMap(followingChanges));
    followLive({ base: initial, edited: [] }, live.value);

    return faults.length ? faults : confirm(found);
  }

  onBeforeUnmount(() => (yamlOpened = plainCopy({ base: pools().base, began: began.value })));
  watch(() => liveFacts(cluster()).cluster.object, (newest, before) => {
    const isFormsOwnCopy = newest.metadata === form?.value.metadata;

    if (form?.isEdit && !isFormsOwnCopy && newest.metadata.resourceVersion !== before?.metadata.resourceVersion) {
      takeIn(newest);
    }
  }, { immediate: true });

  return { reviews, isReviewed, edit };
}
