<script setup lang="ts">
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import CheckField from '../common/CheckField.vue';
import IconLabel from '../common/IconLabel.vue';
import type { Acknowledgements } from './useAcknowledgements';

const props = defineProps<{ acknowledgements: Acknowledgements }>();

const { warnings, accepted } = props.acknowledgements;
</script>

<template>
  <div v-if="warnings.length" class="stack warning-list">
    <IconLabel tone="warning">
      <strong>{{ t('editor.acknowledge', { count: warnings.length }) }}</strong>
    </IconLabel>
    <CheckField
      v-for="text in warnings"
      :key="text"
      :model-value="accepted.has(text)"
      :label="text"
      :data-testid="TEST_IDS.warning"
      @update:model-value="$event ? accepted.add(text) : accepted.delete(text)"
    />
  </div>
</template>

<style scoped>
.warning-list {
  --gap-y: 6px;
  max-height: 26vh;
  padding: 10px 12px;
  overflow-y: auto;
  border-radius: var(--border-radius);
  background: var(--warning-banner-bg);
}
</style>
