<script setup lang="ts">
import { isDenied, type Problem } from '../../domain/reading';
import { problemText } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import NoticeBox from './NoticeBox.vue';
import TimeAgo from './TimeAgo.vue';

/** With `readAt`, older data is still on show. */
defineProps<{ problem: Problem; readAt?: number }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <NoticeBox :color="readAt || isDenied(problem) ? 'warning' : 'error'" :data-testid="TEST_IDS.failed" role="alert">
    <span class="wrap">
      {{ problemText(problem) }}
      <TimeAgo v-if="readAt" :at="readAt" phrase="asOf" />
    </span>
    <button
      v-if="problem.kind !== 'not-ready'"
      type="button"
      class="link-button push nowrap"
      @click="$emit('retry')"
    >
      {{ t('reading.retry') }}
    </button>
  </NoticeBox>
</template>
