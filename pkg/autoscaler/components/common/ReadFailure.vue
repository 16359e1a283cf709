<script setup lang="ts">
import { Banner } from '@components/Banner';
import { isDenied, type Problem } from '../../domain/reading';
import { problemText } from '../../live/wording';
import { t } from '../../rancher/host';
import { TEST_IDS } from '../../testIds';
import TimeAgo from './TimeAgo.vue';

/** With `readAt`, older data is still on show. */
defineProps<{ problem: Problem; readAt?: number }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <Banner :color="readAt || isDenied(problem) ? 'warning' : 'error'" :data-testid="TEST_IDS.failed" role="alert">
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
  </Banner>
</template>
