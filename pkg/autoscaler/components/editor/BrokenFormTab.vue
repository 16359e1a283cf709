<script setup lang="ts">
// Unchecked, the form would put back the counts that it opened with, and so delete the machines that were added since.
import { getCurrentInstance } from 'vue';
import { autoscales } from '../../domain/model/providers';
import { findForm, poolsOfForm, useSaveGuard } from '../../rancher/dashboard/formHooks';
import { t } from '../../rancher/dashboard/i18n';
import BrokenPart from '../common/BrokenPart.vue';

defineOptions({ inheritAttrs: false });
defineProps<{ error?: string }>();

const form = findForm(getCurrentInstance());

function objections(): string[] {
  const { base, edited } = poolsOfForm(form);

  return [...base, ...edited].some(autoscales) ? [t('broken.form')] : [];
}

if (form) {
  useSaveGuard(form, objections);
}
</script>

<template>
  <BrokenPart :error="error" />
</template>
