// The two ways to edit a pool, as the dialog and Rancher's form drive the domain.
import { plainCopy } from '../../pkg/autoscaler/domain/collections';
import { applyChanges } from '../../pkg/autoscaler/domain/model/patch';
import { withChange } from '../../pkg/autoscaler/domain/scaling/draft';
import { followLive, poolNamed } from '../../pkg/autoscaler/domain/scaling/formMerge';
import { editInForm, followingChanges, reviewForm } from '../../pkg/autoscaler/domain/scaling/formReview';
import { reviewDraft } from '../../pkg/autoscaler/domain/scaling/review';
import { describeAutoscaling } from '../../pkg/autoscaler/domain/state/describe';
import { factsOf, situation } from './builders';

const FACTS = factsOf(situation(), { status: { value: null }, machineGroups: [] });
const clusterOf = (machinePools) => ({ ...FACTS.cluster.object, spec: { rkeConfig: { machinePools } } });

/** Each edits the last pool. `save` gives that pool as it would be stored, and changes nothing. */
export function openForm(saved, facts = FACTS) {
  const form = {
    base:    plainCopy(saved),
    edited:  plainCopy(saved),
    live:    saved,
    began:   saved,
    intents: new Map(),
    reviews: () => reviewForm(facts, form),
    review:  () => form.reviews().at(-1),
    type:    (change) => form.intents.set(form.review().pool.name, editInForm(form, form.review(), change)),
    receive(...live) {
      form.began = form.review().touched ? live.map((pool) => poolNamed(form.began, pool)) : live;
      form.live = live;
      followLive(form, live);
    },
    save() {
      const sent = plainCopy(form.edited);

      applyChanges(clusterOf(sent), form.reviews().flatMap(followingChanges));

      return sent.at(-1);
    },
  };

  return form;
}

export function openDialog(saved) {
  const pools = () => describeAutoscaling({ ...FACTS, cluster: { ...FACTS.cluster, object: clusterOf(dialog.live) } }).configuredPools;
  const dialog = {
    live:    saved,
    edit:    {},
    review:  () => reviewDraft(pools(), { [pools().at(-1).id]: dialog.edit }).at(-1),
    type:    (change) => (dialog.edit = withChange(pools().at(-1), dialog.edit, change)),
    receive: (...live) => (dialog.live = live),
    save() {
      const sent = plainCopy(dialog.live);

      applyChanges(clusterOf(sent), dialog.review().changes);

      return sent.at(-1);
    },
  };

  return dialog;
}
