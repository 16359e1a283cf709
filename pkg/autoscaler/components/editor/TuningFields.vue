<script setup lang="ts">
import { computed } from 'vue';
import { type Setting, TUNING, type Tuning } from '../../domain/model/settings';
import { clusterTuning } from '../../domain/model/tuning';
import { settingsOf } from '../../domain/scaling/changes';
import type { PoolEdit } from '../../domain/scaling/draft';
import type { PoolReview } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/dashboard/i18n';
import FoldedSettings from './FoldedSettings.vue';
import SettingFields from './SettingFields.vue';

const props = defineProps<{ autoscaling: Autoscaling; review: PoolReview; forced: boolean }>();

defineEmits<{ edit: [edit: PoolEdit] }>();

const settings = computed(() => TUNING.filter((setting) => settingsOf(props.review.pool).includes(setting)));
const hasValues = computed(() => settings.value.some((setting) => props.review.values[setting]));

const hint = (setting: Setting) => t('editor.default', { value: clusterTuning(setting as Tuning, props.autoscaling.behaviour) });
</script>

<template>
  <FoldedSettings
    v-if="settings.length"
    :review="review"
    :settings="settings"
    :heading="t('editor.advanced')"
    :unfolded="forced"
  >
    <SettingFields
      v-if="autoscaling.behaviour.readsPoolTuning || hasValues"
      :review="review"
      :settings="settings"
      :hint="hint"
      @edit="$emit('edit', $event)"
    />
    <p v-else class="quiet">
      {{ t('editor.tuningTooOld', { version: autoscaling.version }) }}
    </p>
  </FoldedSettings>
</template>
