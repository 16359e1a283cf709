<script setup lang="ts">
import { computed, ref } from 'vue';
import { changesAsYaml } from '../../domain/scaling/gitOps';
import type { PoolReview } from '../../domain/scaling/review';
import { t } from '../../rancher/host';
import { download } from '../download';

const props = defineProps<{ reviews: PoolReview[] }>();

const yaml = computed(() => changesAsYaml(props.reviews, (object) => t('editor.yamlHeading', { object })));
const copied = ref('');

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(yaml.value);
    copied.value = yaml.value;
  } catch {
    // The browser may refuse, and over plain HTTP there is no clipboard at all.
    download('scaling.yaml', 'application/yaml', yaml.value);
  }
}
</script>

<template>
  <button type="button" class="link-button" @click="copy">
    <i class="icon" :class="copied === yaml ? 'icon-checkmark' : 'icon-copy'" aria-hidden="true" />
    <span aria-live="polite">{{ copied === yaml ? t('editor.copied') : t('editor.copyYaml') }}</span>
  </button>
</template>

<style scoped>
button {
  display: inline-flex;
  align-items: center;
  gap: 6px;
}
</style>
