<script setup lang="ts" generic="Answer">
// Working and failed, around an answer of the worker.
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import BrokenPart from '../common/BrokenPart.vue';

defineProps<{ answered: { answer: Answer | null; error?: string } }>();
</script>

<template>
  <BrokenPart v-if="answered.error" :error="answered.error" />
  <slot v-else-if="answered.answer" :answer="answered.answer" />
  <p v-else class="quiet" :data-testid="TEST_IDS.loading">
    {{ t('forecastStep.working') }}
  </p>
</template>
