<script setup lang="ts">
// Where no autoscaler is at work, that comes before any other answer.
import { mayOffer } from '../../domain/scaling/pausing';
import { isHalted } from '../../domain/state/assess';
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import FixButton from '../tab/FixButton.vue';
import { STATE_LOOKS } from '../tones';
import PausedBy from './PausedBy.vue';

defineProps<{ autoscaling: Autoscaling }>();
</script>

<template>
  <div v-if="isHalted(autoscaling)" class="across" :data-testid="TEST_IDS.halt">
    <IconLabel class="headline" v-bind="STATE_LOOKS[autoscaling.state]">
      {{ t('halt', { state: autoscaling.state.replace('-', '') }) }}
    </IconLabel>
    <PausedBy v-if="autoscaling.pause.paused && autoscaling.pause.note" :note="autoscaling.pause.note" />
    <FixButton v-if="autoscaling.pause.paused && mayOffer(autoscaling, 'resume')" :fix="{ action: 'resume', label: 'resume' }" />
  </div>
</template>
