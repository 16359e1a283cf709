<script setup lang="ts">
import { computed } from 'vue';
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/host';
import IconLabel from '../common/IconLabel.vue';
import { STATE_LOOKS } from '../tones';

const props = defineProps<{ autoscaling: Autoscaling }>();

const look = computed(() => {
  const { state, cause } = props.autoscaling;

  return {
    ...STATE_LOOKS[state],
    ...(state === 'starting' && cause && { tone: 'warning' as const }),
    ...(cause?.code === 'installing' && STATE_LOOKS.starting),
  };
});
const label = computed(() =>
  props.autoscaling.cause?.code === 'pausing' ? t('pause.pausing') : t(`state.${ props.autoscaling.state }.label`),
);
</script>

<template>
  <IconLabel v-bind="look" :data-state="autoscaling.state">
    {{ label }}
  </IconLabel>
</template>
