<script setup lang="ts">
import { computed } from 'vue';
import type { Autoscaling } from '../../domain/state/describe';
import { askToPause, editScaling, isResuming, resumeAll } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ActionButton from '../common/ActionButton.vue';

const props = defineProps<{ autoscaling: Autoscaling }>();
const emit = defineEmits<{ dialog: [] }>();

const cluster = computed(() => props.autoscaling.facts.cluster);
const paused = computed(() => props.autoscaling.pause.paused);

function edit(): void {
  emit('dialog');
  editScaling({ cluster: cluster.value });
}

function toggle({ detail: clicks }: MouseEvent): void {
  // The first click of two may already have turned Resume into Pause.
  if (clicks > 1) {
    return;
  }
  if (paused.value) {
    resumeAll([cluster.value]);
  } else {
    emit('dialog');
    askToPause([cluster.value]);
  }
}
</script>

<template>
  <ActionButton v-if="autoscaling.editable" :data-testid="TEST_IDS.edit" @click="edit">
    {{ t('actions.edit') }}
  </ActionButton>
  <!-- One button for both, so that it keeps the focus when it changes. -->
  <ActionButton
    v-if="autoscaling.pause.control"
    :primary="paused"
    :icon="paused ? 'icon-play' : 'icon-pause'"
    :busy="isResuming(cluster)"
    :data-testid="paused ? TEST_IDS.resume : TEST_IDS.pause"
    @click="toggle"
  >
    {{ paused ? t('actions.resume') : t('actions.pause') }}
  </ActionButton>
</template>
