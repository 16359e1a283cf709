<script setup lang="ts">
import { useClipboard } from '@vueuse/core';
import { t } from '../../rancher/dashboard/i18n';
import LinkButton from './LinkButton.vue';

defineProps<{ label: string; text: string }>();

// Over plain HTTP there is no Clipboard API.
const { copy, copied } = useClipboard({ legacy: true });
</script>

<template>
  <LinkButton class="mr-10" :icon="copied ? 'icon-checkmark' : 'icon-copy'" @click="copy(text)">
    <span aria-live="polite">{{ copied ? t('editor.copied') : label }}</span>
  </LinkButton>
</template>
