<script setup lang="ts">
// Settings that are folded away, under a heading that tells what is inside.
import { computed, ref, watch } from 'vue';
import { isSetting, type Setting } from '../../domain/model/settings';
import type { PoolReview } from '../../domain/scaling/review';
import { t } from '../../rancher/dashboard/i18n';

const props = defineProps<{ review: PoolReview; settings: Setting[]; heading: string; unfolded: boolean }>();

const hasError = computed(() => props.review.issues.some(({ field }) => isSetting(field) && props.settings.includes(field)));
const count = computed(() => props.settings.filter((setting) => props.review.values[setting].trim()).length);
const isOpen = ref(false);

// An error in a folded section would block saving with nothing in view.
watch(() => props.unfolded || hasError.value, (mustShow) => (isOpen.value ||= mustShow), { immediate: true });
</script>

<template>
  <details :open="isOpen" @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary>{{ t('editor.section', { heading, count, hasError: String(hasError) }) }}</summary>
    <slot />
  </details>
</template>
