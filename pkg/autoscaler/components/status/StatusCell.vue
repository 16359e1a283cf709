<script setup lang="ts">
import { computed } from 'vue';
import { clusterOfRow, type Row } from '../../rancher/dashboard/clusters';
import { TEST_IDS } from '../../testIds';
import StatusButton from './StatusButton.vue';

const props = defineProps<{ row: Row }>();

const cluster = computed(() => clusterOfRow(props.row));
</script>

<template>
  <StatusButton
    v-if="cluster"
    :key="cluster.id"
    :cluster="cluster"
    :state-test-id="TEST_IDS.state"
    :data-testid="TEST_IDS.cell"
  />
</template>
