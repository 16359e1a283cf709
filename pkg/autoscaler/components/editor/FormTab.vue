<script setup lang="ts">
// Our side tab in Rancher's create and edit form. It edits the form's own pools, and can block its save.
import { computed, shallowReactive, shallowRef, useTemplateRef } from 'vue';
import type { PoolOutcome } from '../../domain/forecast';
import { errorsOf, isWritten } from '../../domain/scaling/review';
import { useAutoscaling } from '../../live/reads/useAutoscaling';
import { warningTexts } from '../../live/wording';
import { useFormDraft } from '../../live/writes/useFormDraft';
import { useFormRollouts } from '../../live/writes/useFormRollouts';
import { clusterOfForm, type Row } from '../../rancher/dashboard/clusters';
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
const displayed = useDisplayed(useTemplateRef('root'));
const autoscaling = useAutoscaling(
  () => cluster.value,
  () => (displayed.value && cluster.value.managementId ? 'open' : null),
);
const accepted = shallowReactive(new Set<string>());
const { reviews, isReviewed, edit } = useFormDraft(() => cluster.value, accepted);
const acknowledgements = useAcknowledgements(() => warningTexts(reviews.value), accepted);

const rollouts = useFormRollouts();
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
      <RehearsalLine v-if="rollouts.plans.length && displayed && cluster.ready" :autoscaling="autoscaling" :rollouts="rollouts" />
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
