<script setup lang="ts">
import { useClipboard } from '@vueuse/core';
import { t } from '../../rancher/dashboard/i18n';

defineProps<{ label: string; text: string }>();

// Over plain HTTP there is no Clipboard API.
const { copy, copied } = useClipboard({ legacy: true });
</script>

<template>
  <button type="button" class="link-button" @click="copy(text)">
    <i class="icon" :class="copied ? 'icon-checkmark' : 'icon-copy'" aria-hidden="true" />
    <span aria-live="polite">{{ copied ? t('editor.copied') : label }}</span>
  </button>
</template>

<style scoped>
button {
  display: inline-flex;
  align-items: center;
  gap: 6px;
  margin-right: 8px;
}
</style>
