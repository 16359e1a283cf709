<script setup lang="ts">
import { computed } from 'vue';
import { isOnItsWay } from '../../domain/state/assess';
import type { Autoscaling } from '../../domain/state/describe';
import { stateLabel } from '../../live/wording';
import IconLabel from '../common/IconLabel.vue';
import { STATE_LOOKS } from '../tones';

const props = defineProps<{ autoscaling: Autoscaling }>();

const look = computed(() => {
  const { state, cause } = props.autoscaling;

  if (isOnItsWay(props.autoscaling)) {
    return STATE_LOOKS.starting;
  }

  return state === 'starting' && cause ? { ...STATE_LOOKS.starting, tone: 'warning' as const } : STATE_LOOKS[state];
});
</script>

<template>
  <IconLabel v-bind="look" :data-state="autoscaling.state">
    {{ stateLabel(autoscaling) }}
  </IconLabel>
</template>
