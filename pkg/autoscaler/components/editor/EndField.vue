<script setup lang="ts">
import { formatDate } from '@vueuse/core';
import { ref } from 'vue';
import { t } from '../../rancher/dashboard/i18n';
import TextField from '../common/TextField.vue';

defineProps<{ label: string; error?: string }>();

/** RFC 3339, or empty. The field shows it in the browser's time zone. */
const until = defineModel<string>({ required: true });
const typed = ref(until.value && formatDate(new Date(until.value), 'YYYY-MM-DDTHH:mm'));

function enter(text: string): void {
  typed.value = text;
  until.value = new Date(text).toJSON() ?? '';
}
</script>

<template>
  <TextField
    type="datetime-local"
    name="until"
    :model-value="typed"
    :label="label"
    :error="error"
    :hint="t('term.noRevert')"
    @update:model-value="enter"
  />
</template>
