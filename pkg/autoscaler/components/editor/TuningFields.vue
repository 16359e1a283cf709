<script setup lang="ts">
import { computed } from 'vue';
import { autoscalerOf } from '../../domain/diagnosis/diagnose';
import { clusterTuning, readsPoolTuning } from '../../domain/diagnosis/tuning';
import type { PoolEdit } from '../../domain/scaling/draft';
import { type PoolReview, settingsOf } from '../../domain/scaling/review';
import { type Setting, TUNING, type Tuning } from '../../domain/scaling/settings';
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/host';
import SettingFields from './SettingFields.vue';

const props = defineProps<{ autoscaling: Autoscaling; review: PoolReview; forced: boolean }>();

defineEmits<{ edit: [edit: PoolEdit] }>();

const autoscaler = computed(() => autoscalerOf(props.autoscaling));
const settings = computed(() => TUNING.filter((setting) => settingsOf(props.review.pool).includes(setting)));
const hasError = computed(() => props.review.issues.some(({ field }) => settings.value.some((setting) => setting === field)));
const startsOpen = props.forced || hasError.value;

const hint = (setting: Setting) => t('editor.default', { value: clusterTuning(setting as Tuning, autoscaler.value) });
</script>

<template>
  <details v-if="settings.length" :open="startsOpen">
    <!-- An error in a folded section would block saving with nothing in view. -->
    <summary>{{ hasError ? t('editor.advancedWithError') : t('editor.advanced') }}</summary>
    <SettingFields
      v-if="readsPoolTuning(autoscaler) || hasError"
      :review="review"
      :settings="settings"
      :hint="hint"
      @edit="$emit('edit', $event)"
    />
    <p v-else class="quiet">
      {{ t('editor.tuningTooOld', { version: autoscaler.version }) }}
    </p>
  </details>
</template>
