<script setup lang="ts">
// Temporary bounds that are in force, and the ways to end or renew them.
import { computed } from 'vue';
import { temporaryOf } from '../../domain/model/pool';
import type { PoolEdit } from '../../domain/scaling/draft';
import { type PoolReview, takesTermOfEdit } from '../../domain/scaling/review';
import { mayHaveTerm } from '../../domain/scaling/temporary';
import { t } from '../../rancher/dashboard/i18n';
import IconLabel from '../common/IconLabel.vue';
import LinkButton from '../common/LinkButton.vue';
import { temporaryText } from '../status/poolWords';
import TermFields from './TermFields.vue';

const props = defineProps<{ review: PoolReview }>();
const emit = defineEmits<{ edit: [edit: PoolEdit] }>();

const inForce = computed(() => temporaryOf(props.review.pool));
const mayRenew = computed(() => {
  const { pool, edit, values } = props.review;

  return !pool.readOnly && mayHaveTerm(pool, edit, values) && !takesTermOfEdit(props.review);
});
</script>

<template>
  <div v-if="inForce" class="across choices">
    <IconLabel class="note" tone="info" icon="icon-history">
      {{ temporaryText(review.pool) }}
    </IconLabel>
    <template v-if="!review.pool.readOnly">
      <LinkButton @click="emit('edit', { temporary: 'restore', term: undefined })">
        {{ t('fix.restore') }}
      </LinkButton>
      <LinkButton @click="emit('edit', { temporary: 'keep', term: undefined })">
        {{ t('term.keep') }}
      </LinkButton>
    </template>
    <TermFields
      v-if="mayRenew"
      :model-value="review.edit.term"
      :label="t('term.renew')"
      :reason="inForce.reason"
      :fault="review.issues.find(({ field }) => field === 'until')"
      @update:model-value="emit('edit', { term: $event, ...$event && { temporary: undefined } })"
    />
  </div>
</template>

<style scoped>
.across.choices {
  gap: 0 16px;
}

.note,
:deep(.fields) {
  width: 100%;
}
</style>
