<script setup lang="ts">
// Our side tab in Rancher's create and edit form. It edits the form's own pools, and can block its save.
import { computed, shallowReactive, shallowRef, useTemplateRef } from 'vue';
import type { PoolOutcome } from '../../domain/forecast';
import { poolsIn } from '../../domain/kube/clusterObjects';
import { autoscales } from '../../domain/model/providers';
import { errorsOf, isWritten } from '../../domain/scaling/review';
import { useAutoscaling } from '../../live/reads/useAutoscaling';
import { warningTexts } from '../../live/wording';
import { useFormDraft } from '../../live/writes/useFormDraft';
import { useFormRollouts } from '../../live/writes/useFormRollouts';
import { clusterOfForm, type Row } from '../../rancher/dashboard/clusters';
import { footerAround } from '../../rancher/dashboard/formHooks';
import { t } from '../../rancher/dashboard/i18n';
import { tabLink } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import { lazyComponent } from '../common/guarded';
import NoticeBox from '../common/NoticeBox.vue';
import { useDisplayed } from '../common/useDisplayed';
import DraftReview from './DraftReview.vue';
import PoolSheet from './PoolSheet.vue';
import { useAcknowledgements } from './useAcknowledgements';
import '../styles.scss';

const RehearsalLine = lazyComponent(() => import(/* webpackChunkName: "editor" */ './RehearsalLine.vue'));

const props = defineProps<{ resource: Row }>();

const cluster = computed(() => clusterOfForm(props.resource));
const root = useTemplateRef('root');
const displayed = useDisplayed(root);
const rollouts = useFormRollouts();

/** A cluster that does not autoscale is read only once this tab is opened. */
const isRehearsed = computed(() => {
  const isWanted = displayed.value || poolsIn(cluster.value.object).some(autoscales);

  return isWanted && cluster.value.ready && rollouts.value.plans.length > 0;
});
const footer = computed(() => (isRehearsed.value ? footerAround(root.value) : null));

const autoscaling = useAutoscaling(
  () => cluster.value,
  () => ((displayed.value || isRehearsed.value) && cluster.value.managementId ? 'open' : null),
);
const accepted = shallowReactive(new Set<string>());
const { reviews, isReviewed, edit } = useFormDraft(() => cluster.value, accepted);
const acknowledgements = useAcknowledgements(() => warningTexts(reviews.value), accepted);

const outcomes = shallowRef<PoolOutcome[]>([]);

/** The nodes of a pool that does not exist yet are not known. */
const isForecast = computed(() => {
  const isKnown = reviews.value.every((review) => !review.isNew && !errorsOf(review).length);

  return displayed.value && cluster.value.ready && isKnown && reviews.value.some(isWritten);
});
</script>

<template>
  <div ref="root" class="autoscaling-ui" :data-testid="TEST_IDS.form">
    <div class="stack loose pools">
      <p class="quiet">
        {{ reviews.length ? t('form.intro') : t('form.noPools') }}
      </p>
      <NoticeBox v-if="autoscaling.asksProvider" color="info">
        {{ t('editor.providerWhy') }}
        <router-link :to="tabLink(cluster)">
          {{ t('form.chooseProvider') }}
        </router-link>
      </NoticeBox>
      <Teleport v-if="isRehearsed" :to="footer" :disabled="!footer">
        <RehearsalLine :autoscaling="autoscaling" :rollouts="rollouts" />
      </Teleport>
      <PoolSheet
        v-if="reviews.length"
        :autoscaling="autoscaling"
        :reviews="reviews.filter(({ inForm }) => inForm)"
        :outcomes="outcomes"
        @edit="edit"
      />
      <DraftReview
        v-if="isReviewed"
        :autoscaling="autoscaling"
        :reviews="reviews"
        :acknowledgements="acknowledgements"
        :forecast="isForecast"
        @edit="edit"
        @outcomes="outcomes = $event"
      />
    </div>
  </div>
</template>

<style scoped>
/* Zoomed in, the form's side tabs leave a sliver, and its page scrolls sideways as it is. */
.autoscaling-ui {
  min-width: 320px;
}

.pools {
  max-width: 820px;
}
</style>
