<script setup lang="ts">
import { computed } from 'vue';
import type { Cluster } from '../../domain/model/cluster';
import { answerOf } from '../../live/reads/answer';
import { isWorthDiagnosing, useExploredAutoscaling } from '../../live/reads/useExplored';
import { TEST_IDS } from '../../testIds';
import StatusCard from '../status/StatusCard.vue';

const props = defineProps<{ cluster: Cluster }>();

const autoscaling = useExploredAutoscaling(() => props.cluster);
const isShown = computed(() => isWorthDiagnosing(autoscaling.value));
</script>

<template>
  <div v-if="isShown" class="autoscaling-ui cluster-card" :data-testid="TEST_IDS.answer">
    <StatusCard :answer="answerOf(autoscaling)" />
  </div>
</template>

<style>
/* See `addToExplorer`. */
.extension-card:has(.autoscaling-ui.cluster-card) {
  display: block !important;
}
</style>
