<script setup lang="ts">
import { isDenied, type Reading } from '../../domain/reading';
import { problemText } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import LinkButton from './LinkButton.vue';
import NoticeBox from './NoticeBox.vue';
import TimeAgo from './TimeAgo.vue';

export type Retryable<T> = Reading<T> & { retry?(): void };

/** With `readAt`, older data is still on show. */
defineProps<{ reading: Retryable<unknown> }>();
</script>

<template>
  <NoticeBox
    v-if="reading.problem"
    :color="reading.readAt || isDenied(reading.problem) ? 'warning' : 'error'"
    :data-testid="TEST_IDS.failed"
    role="alert"
  >
    <span class="wrap">
      {{ problemText(reading.problem) }}
      <TimeAgo v-if="reading.readAt" :at="reading.readAt" phrase="asOf" />
    </span>
    <LinkButton v-if="reading.problem.kind !== 'not-ready'" class="push" @click="reading.retry">
      {{ t('reading.retry') }}
    </LinkButton>
  </NoticeBox>
</template>
