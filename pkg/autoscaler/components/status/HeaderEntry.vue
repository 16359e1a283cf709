<script setup lang="ts">
import { computed } from 'vue';
import { clusterOfRow, type Row } from '../../rancher/dashboard/clusters';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import StatusButton from './StatusButton.vue';

const props = defineProps<{ resource: Row }>();

const cluster = computed(() => clusterOfRow(props.resource));
</script>

<template>
  <div v-if="cluster" class="autoscaling-ui header-entry" :data-testid="TEST_IDS.header">
    <span class="quiet label">{{ t('column') }}</span>
    <StatusButton :key="cluster.id" :cluster="cluster" />
  </div>
</template>

<style scoped>
/* Lined up with the dashboard's own facts above it, whose labels take 30% of a third. */
.header-entry {
  display: flex;
  align-items: center;
  gap: 8px;
  margin-top: -14px;
}

.label {
  width: calc(10% - 5px);
  min-width: min-content;
}
</style>
