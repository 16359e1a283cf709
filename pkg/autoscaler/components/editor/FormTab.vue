<script setup lang="ts">
// Our side tab in Rancher's create and edit form. It edits the form's own pools, and can block its save.
import { computed, useTemplateRef } from 'vue';
import { editInPlace } from '../../domain/scaling/formReview';
import { isError } from '../../domain/scaling/review';
import { useAutoscaling } from '../../live/useAutoscaling';
import { useFormPools } from '../../live/useFormPools';
import { useDisplayed } from '../../live/visibility';
import { say } from '../../live/wording';
import { clusterOfForm, type Row } from '../../rancher/clusters';
import { t } from '../../rancher/host';
import { TEST_IDS } from '../../testIds';
import '../styles.scss';
import PoolEditor from './PoolEditor.vue';
import { useAcknowledgements } from './useAcknowledgements';
import WarningList from './WarningList.vue';

const props = defineProps<{ resource: Row }>();

const cluster = computed(() => clusterOfForm(props.resource));
const displayed = useDisplayed(useTemplateRef('root'));
const autoscaling = useAutoscaling(
  () => cluster.value,
  () => (displayed.value && cluster.value.managementId ? 'open' : null),
);
const reviews = useFormPools(() => autoscaling.value, objections);
const acknowledgements = useAcknowledgements(() =>
  reviews.value.map(({ pool, issues }) => ({ pool: pool.name, issues: issues.some(isError) ? [] : issues })),
);

function objections(): string[] {
  const errors = reviews.value.flatMap(({ pool, issues }) =>
    issues.filter(isError).map((issue) => t('form.error', { pool: pool.name, text: say('issue', issue) })),
  );

  return errors.length ? errors : acknowledgements.open.value.map((text) => t('form.unacknowledged', { text }));
}
</script>

<template>
  <div ref="root" class="autoscaling-ui" :data-testid="TEST_IDS.form">
    <div class="stack pools">
      <p class="quiet">
        {{ reviews.length ? t('form.intro') : t('form.noPools') }}
      </p>
      <PoolEditor
        v-for="(review, index) in reviews"
        :key="`${ index }/${ review.pool.id }`"
        :autoscaling="autoscaling"
        :review="review"
        @edit="editInPlace(review, $event)"
      />
      <WarningList :acknowledgements="acknowledgements" />
    </div>
  </div>
</template>

<style scoped>
/* Zoomed in, the form's side tabs leave a sliver, and its page scrolls sideways as it is. */
.autoscaling-ui {
  min-width: 320px;
}

.pools {
  --gap-y: 12px;
  max-width: 820px;
}
</style>
