<script setup lang="ts">
import type { PoolEdit } from '../../domain/scaling/draft';
import type { PoolReview } from '../../domain/scaling/review';
import type { Setting } from '../../domain/scaling/settings';
import { say } from '../../live/wording';
import { t } from '../../rancher/host';
import TextField from '../common/TextField.vue';

const props = defineProps<{ review: PoolReview; settings: Setting[]; hint?:(setting: Setting) => string }>();

defineEmits<{ edit: [edit: PoolEdit] }>();

const errorOf = (setting: Setting) => props.review.issues.filter(({ field }) => field === setting).map((issue) => say('issue', issue))[0];
</script>

<template>
  <div class="setting-fields">
    <TextField
      v-for="setting in settings"
      :key="setting"
      :model-value="review.values[setting]"
      :label="t(`setting.${ setting }`)"
      :error="errorOf(setting)"
      :hint="hint?.(setting)"
      @update:model-value="$emit('edit', { [setting]: $event })"
    />
  </div>
</template>

<style scoped>
.setting-fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px 16px;
  margin-top: 8px;
}
</style>
