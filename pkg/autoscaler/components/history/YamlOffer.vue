<script setup lang="ts">
import { t } from '../../rancher/dashboard/i18n';
import CopyButton from '../common/CopyButton.vue';
import LinkButton from '../common/LinkButton.vue';
import { download } from '../download';

defineProps<{ label: string; fileName: string; text: string }>();
</script>

<template>
  <div class="boxed pt-5 pb-5 offer" role="group" :aria-label="label">
    <details>
      <summary>{{ label }}</summary>
      <pre class="mt-10 mb-10" tabindex="0">{{ text }}</pre>
    </details>
    <div class="across">
      <CopyButton :label="t('alerts.copy')" :text="text" />
      <LinkButton icon="icon-download" @click="download(fileName, text)">
        {{ t('alerts.download') }}
      </LinkButton>
    </div>
  </div>
</template>

<style scoped>
.offer {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: 16px;
}

summary {
  line-height: 24px;
}

pre {
  font-size: 12px;
}
</style>
