<script setup lang="ts">
import { type Requests, sizeFault } from '../../domain/capacity/question';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import TextField from '../common/TextField.vue';

const FIELDS = ['cpu', 'memory'] as const;

const size = defineModel<Requests>({ required: true });

function errorAt(field: keyof Requests): string | undefined {
  const fault = sizeFault(field, size.value[field]);

  return fault && say('askFault', fault);
}
</script>

<template>
  <div class="fields size">
    <TextField
      v-for="field in FIELDS"
      :key="field"
      :model-value="size[field]"
      :label="t(`setting.${ field }`)"
      :error="errorAt(field)"
      @update:model-value="size = { ...size, [field]: $event }"
    />
  </div>
</template>

<style scoped>
.size {
  --columns: 2;
  width: min(356px, 100%);
}
</style>
