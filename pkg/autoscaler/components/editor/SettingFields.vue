<script setup lang="ts">
import type { Setting } from '../../domain/model/settings';
import type { PoolEdit } from '../../domain/scaling/draft';
import type { PoolReview } from '../../domain/scaling/review';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import TextField from '../common/TextField.vue';

type Note = (setting: Setting) => string | undefined;

const props = defineProps<{ review: PoolReview; settings: Setting[]; heading: string; hint?: Note; warning?: Note }>();

defineEmits<{ edit: [edit: PoolEdit] }>();

const errorOf = (setting: Setting) => props.review.issues.filter(({ field }) => field === setting).map((issue) => say('issue', issue))[0];
</script>

<template>
  <div class="stack tight mb-5" role="group" :aria-label="heading">
    <strong>{{ heading }}</strong>
    <slot />
    <div class="fields settings">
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
  </div>
</template>

<style scoped>
.settings {
  --columns: 4;
}
</style>
