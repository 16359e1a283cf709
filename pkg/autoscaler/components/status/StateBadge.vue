<script setup lang="ts">
import { computed } from 'vue';
import type { Finding } from '../../domain/diagnosis/findings/finding';
import type { Autoscaling } from '../../domain/state/describe';
import { stateLabel } from '../../live/wording';
import IconLabel from '../common/IconLabel.vue';
import { lookOf } from '../tones';

const props = defineProps<{ autoscaling: Autoscaling; finding?: Finding | null }>();

const look = computed(() => lookOf(props.autoscaling, props.finding));
</script>

<template>
  <IconLabel v-bind="look" :data-state="autoscaling.state">
    {{ stateLabel(autoscaling) }}
  </IconLabel>
</template>
