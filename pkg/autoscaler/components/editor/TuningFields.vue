<script setup lang="ts">
import { computed } from 'vue';
import { type Setting, type Tuning, TUNING } from '../../domain/model/settings';
import { clusterTuning } from '../../domain/model/tuning';
import { settingsOf } from '../../domain/scaling/changes';
import type { PoolEdit } from '../../domain/scaling/draft';
import type { PoolReview } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/dashboard/i18n';
import SettingFields from './SettingFields.vue';

const props = defineProps<{ autoscaling: Autoscaling; review: PoolReview }>();

defineEmits<{ edit: [edit: PoolEdit] }>();

const settings = computed(() => TUNING.filter((setting) => settingsOf(props.review.pool).includes(setting)));
const isOffered = computed(() => props.autoscaling.behaviour.readsPoolTuning || settings.value.some((name) => props.review.values[name]));

const hint = (setting: Setting) => t('editor.default', { value: clusterTuning(setting as Tuning, props.autoscaling.behaviour) });
</script>

<template>
  <SettingFields
    v-if="settings.length"
    :review="review"
    :settings="isOffered ? settings : []"
    :heading="t('editor.advanced')"
    :hint="hint"
    @edit="$emit('edit', $event)"
  >
    <p v-if="!isOffered" class="quiet">
      {{ t('editor.tuningTooOld', { version: autoscaling.version }) }}
    </p>
  </SettingFields>
</template>
