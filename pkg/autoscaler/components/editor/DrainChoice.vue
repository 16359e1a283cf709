<script setup lang="ts" generic="Review extends PoolReview">
// Beside the warning that machines go undrained: the setting that prevents it.
import { computed } from 'vue';
import type { PoolEdit } from '../../domain/scaling/draft';
import type { PoolReview } from '../../domain/scaling/review';
import { t } from '../../rancher/dashboard/i18n';
import CheckField from '../common/CheckField.vue';

const props = defineProps<{ reviews: Review[] }>();

defineEmits<{ edit: [review: Review, edit: PoolEdit] }>();

const isAtRisk = ({ issues, pool, values }: PoolReview) => issues.some(({ code }) => code === 'undrained') || values.drains !== pool.drains;
const offered = computed(() => props.reviews.filter((review) => review.pool.address?.drains && review.effects.length && isAtRisk(review)));
</script>

<template>
  <CheckField
    v-for="review in offered"
    :key="review.pool.id"
    :model-value="review.values.drains"
    :label="t('editor.drain', { pool: review.pool.name })"
    @update:model-value="$emit('edit', review, { drains: $event })"
  />
</template>
