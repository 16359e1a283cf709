<script setup lang="ts">
import { Checkbox } from '@components/Form/Checkbox';
import { t } from '../../rancher/host';
import { TEST_IDS } from '../../testIds';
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
    <Checkbox
      v-for="text in warnings"
      :key="text"
      class="wrap"
      :value="accepted.has(text)"
      :label="text"
      use-body-text-color
      :data-testid="TEST_IDS.warning"
      @update:value="$event ? accepted.add(text) : accepted.delete(text)"
    />
  </div>
</template>

<style scoped>
.warning-list {
  --gap-y: 6px;
  padding: 10px 12px;
  border-radius: var(--border-radius);
  background: var(--warning-banner-bg);
}

.warning-list :deep(.checkbox-container) {
  align-items: flex-start;
}

.warning-list :deep(.checkbox-custom) {
  margin-top: 3px;
}

.warning-list :deep(.checkbox-label) {
  color: var(--body-text);
  line-height: 1.4;
}
</style>
