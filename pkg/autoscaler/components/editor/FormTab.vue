<script setup lang="ts">
// Our side tab in Rancher's create and edit form. It edits the form's own pools, and can block its save.
import { computed, type ComputedRef, useTemplateRef } from 'vue';
import { editInPlace, type FormReview } from '../../domain/scaling/formReview';
import { isError } from '../../domain/scaling/issues';
import { useAutoscaling } from '../../live/reads/useAutoscaling';
import { useFormPools } from '../../live/writes/useFormPools';
import { clusterOfForm, type Row } from '../../rancher/dashboard/clusters';
import { t } from '../../rancher/dashboard/i18n';
import { tabLink } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import NoticeBox from '../common/NoticeBox.vue';
import { useDisplayed } from '../common/useDisplayed';
import '../styles.scss';
import DrainChoice from './DrainChoice.vue';
import PoolEditor from './PoolEditor.vue';
import { useAcknowledgements, warningText } from './useAcknowledgements';
import WarningList from './WarningList.vue';

const props = defineProps<{ resource: Row }>();

const cluster = computed(() => clusterOfForm(props.resource));
const displayed = useDisplayed(useTemplateRef('root'));
const autoscaling = useAutoscaling(
  () => cluster.value,
  () => (displayed.value && cluster.value.managementId ? 'open' : null),
);
const reviews: ComputedRef<FormReview[]> = useFormPools(() => cluster.value, () => acknowledgements.open.value);
const acknowledgements = useAcknowledgements(() => reviews.value
  .filter(({ issues }) => !issues.some(isError))
  .flatMap(({ pool, issues }) => issues.map((issue) => warningText(pool.name, issue))));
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
      <PoolEditor
        v-for="review in reviews"
        :key="review.pool.id"
        :autoscaling="autoscaling"
        :review="review"
        @edit="editInPlace(review, $event)"
      />
      <WarningList :acknowledgements="acknowledgements" />
      <DrainChoice :reviews="reviews" @edit="editInPlace" />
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
