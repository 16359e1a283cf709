<script setup lang="ts" generic="Review extends PoolReview">
// What a draft would do, and what has to be confirmed. The dialog and Rancher's form both show this.
import { whenever } from '@vueuse/core';
import { ref } from 'vue';
import type { Question } from '../../domain/capacity/question';
import type { PoolOutcome } from '../../domain/forecast';
import type { PoolEdit } from '../../domain/scaling/draft';
import { needsReleaseChoice } from '../../domain/scaling/hold';
import type { PoolReview } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/dashboard/i18n';
import { lazyComponent } from '../common/guarded';
import ChangePreview from './ChangePreview.vue';
import DrainChoice from './DrainChoice.vue';
import type { Acknowledgements } from './useAcknowledgements';
import WarningList from './WarningList.vue';

const ForecastPreview = lazyComponent(() => import(/* webpackChunkName: "editor" */ './ForecastPreview.vue'));

const props = defineProps<{
  autoscaling: Autoscaling;
  reviews: Review[];
  acknowledgements: Acknowledgements;
  forecast: boolean;
  question?: Question;
}>();

defineEmits<{ edit: [review: Review, edit: PoolEdit]; outcomes: [pools: PoolOutcome[]] }>();

/** A forecast reads all pods, so it waits until it is first asked for. */
const wasAsked = ref(false);

whenever(() => props.forecast, () => (wasAsked.value = true), { immediate: true });
</script>

<template>
  <div
    class="stack consequences"
    tabindex="0"
    role="group"
    :aria-label="t('editor.preview')"
  >
    <ChangePreview :reviews="reviews.filter(({ pool, edit }) => !needsReleaseChoice(pool, edit))" :paused="autoscaling.pause.paused" />
    <ForecastPreview
      v-if="wasAsked"
      :autoscaling="autoscaling"
      :reviews="forecast ? reviews : null"
      :question="question"
      @outcomes="$emit('outcomes', $event)"
    />
  </div>
  <WarningList :acknowledgements="acknowledgements" />
  <DrainChoice :reviews="reviews" @edit="(review, change) => $emit('edit', review, change)" />
</template>

<style scoped>
/* In the dialog, this gives way to what has to be confirmed. */
.consequences {
  max-height: var(--consequences-height, none);
  overflow-y: auto;
}
</style>
