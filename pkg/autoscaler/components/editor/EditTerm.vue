<script setup lang="ts" generic="Review extends PoolReview">
// One end and one reason for all the bounds that an edit changes, as for a sale across three pools.
import { computed, shallowRef, watchPostEffect } from 'vue';
import { isEqual } from '../../domain/collections';
import type { PoolEdit } from '../../domain/scaling/draft';
import { type PoolReview, takesTermOfEdit } from '../../domain/scaling/review';
import { t } from '../../rancher/dashboard/i18n';
import TermFields from './TermFields.vue';

const props = defineProps<{ reviews: Review[] }>();
const emit = defineEmits<{ edit: [review: Review, edit: PoolEdit] }>();

const covered = computed(() => props.reviews.filter(takesTermOfEdit));
const term = shallowRef(covered.value.find(({ edit }) => edit.term)?.edit.term);
const fault = computed(() => covered.value.flatMap(({ issues }) => issues).find(({ field }) => field === 'until'));

// Also a pool whose bounds are changed after the end was entered.
watchPostEffect(() => {
  for (const review of covered.value.filter(({ edit }) => !isEqual(edit.term, term.value))) {
    emit('edit', review, { term: term.value, ...term.value && { temporary: undefined } });
  }
});
</script>

<template>
  <TermFields
    v-if="covered.length"
    v-model="term"
    :label="t('term.temporary')"
    :fault="fault"
  />
</template>
