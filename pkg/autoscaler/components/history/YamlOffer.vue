<script setup lang="ts">
import { t } from '../../rancher/dashboard/i18n';
import CopyButton from '../common/CopyButton.vue';
import { download } from '../download';

defineProps<{ label: string; fileName: string; text: string }>();
</script>

<template>
  <div class="offer" role="group" :aria-label="label">
    <details>
      <summary>{{ label }}</summary>
      <pre tabindex="0">{{ text }}</pre>
    </details>
    <div class="across buttons">
      <CopyButton :label="t('alerts.copy')" :text="text" />
      <button type="button" class="link-button" @click="download(fileName, 'application/yaml', text)">
        <i class="icon icon-download mr-5" aria-hidden="true" /> {{ t('alerts.download') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.offer {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: 16px;
  padding: 6px 12px;
  border: 1px solid var(--sortable-table-top-divider);
  border-radius: var(--border-radius);
}

summary {
  line-height: 24px;
}

pre {
  max-height: 320px;
  margin: 8px 0;
  overflow: auto;
  font-size: 12px;
}
</style>
