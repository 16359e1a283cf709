<script setup lang="ts">
// Loading, failed, cut short and empty, around a list that has been read.
import type { Listing } from '../../rancher/api/downstream';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import BrokenPart from './BrokenPart.vue';
import NoticeBox from './NoticeBox.vue';
import ReadFailure, { type Retryable } from './ReadFailure.vue';

/** `empty` is what to say instead of the list. `error` is what went wrong in working it out. */
defineProps<{ reading: Retryable<Omit<Listing<unknown>, 'items'>>; empty: string | false; busy?: boolean; error?: string }>();
</script>

<template>
  <div class="stack">
    <ReadFailure :reading="reading" />
    <NoticeBox v-if="reading.value?.cutAt" color="warning">
      {{ t('reading.cut', { limit: reading.value.cutAt }) }}
    </NoticeBox>
    <NoticeBox v-if="reading.value?.onlyNamespace" color="info">
      {{ t('reading.onlyNamespace', { namespace: reading.value.onlyNamespace }) }}
    </NoticeBox>

    <BrokenPart v-if="error" :error="error" />
    <p v-else-if="reading.value ? busy : !reading.problem" class="placeholder quiet" :data-testid="TEST_IDS.loading">
      <i class="icon icon-spinner icon-spin" aria-hidden="true" /> {{ t('reading.loading') }}
    </p>
    <template v-else-if="reading.value">
      <p v-if="empty" class="placeholder quiet" :data-testid="TEST_IDS.empty">
        {{ empty }}
      </p>
      <slot v-else />
    </template>
  </div>
</template>

<style scoped>
.placeholder {
  padding: 32px 16px;
  border: 1px dashed var(--sortable-table-top-divider);
  border-radius: var(--border-radius);
  text-align: center;
}
</style>
