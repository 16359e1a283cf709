<script setup lang="ts">
// Settings that are folded away, under a heading that tells what is inside.
import { computed, ref, watch } from 'vue';
import type { Setting } from '../../domain/model/settings';
import type { PoolEdit } from '../../domain/scaling/draft';
import type { PoolReview } from '../../domain/scaling/review';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import TextField from '../common/TextField.vue';

type Note = (setting: Setting) => string | undefined;

const props = defineProps<{ review: PoolReview; settings: Setting[]; heading: string; unfolded: boolean; hint?: Note; warning?: Note }>();

defineEmits<{ edit: [edit: PoolEdit] }>();

const issuesOf = (setting: Setting) => props.review.issues.filter(({ field }) => field === setting);
const errorOf = (setting: Setting) => issuesOf(setting).map((issue) => say('issue', issue))[0];
const hasError = computed(() => props.settings.some(errorOf));
const count = computed(() => props.settings.filter((setting) => props.review.values[setting].trim()).length);
const isOpen = ref(false);

// An error in a folded section would block saving with nothing in view.
watch(() => props.unfolded || hasError.value, (mustShow) => (isOpen.value ||= mustShow), { immediate: true });
</script>

<template>
  <details :open="isOpen" @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary>{{ t('editor.section', { heading, count, hasError: String(hasError) }) }}</summary>
    <slot />
    <div class="fields mt-10">
      <TextField
        v-for="setting in settings"
        :key="setting"
        :model-value="review.values[setting]"
        :label="t(`setting.${ setting }`)"
        :error="errorOf(setting)"
        :name="setting"
        :warning="warning?.(setting)"
        :hint="hint?.(setting)"
        @update:model-value="$emit('edit', { [setting]: $event })"
      />
    </div>
  </details>
</template>
