<script setup lang="ts">
import { computed } from 'vue';
import type { PendingWorkload } from '../../domain/diagnosis/pending/explainPending';
import { isUnschedulable } from '../../domain/kube/pods';
import type { Autoscaling } from '../../domain/state/describe';
import { refreshCluster } from '../../live/polling/thePoller';
import { itemsOf, readInventory } from '../../live/reads/inventory';
import { t } from '../../rancher/dashboard/i18n';
import DataTable, { type Column } from '../common/DataTable.vue';
import ListState from '../common/ListState.vue';
import PageControls from '../common/PageControls.vue';
import { usePaging } from '../common/usePaging';
import PendingRow from './PendingRow.vue';

const COLUMNS: Column[] = [
  { name: 'workload', width: '20%' },
  { name: 'waiting', width: '16%' },
  { name: 'verdict' },
  { name: 'autoscalerSays', width: '28%' },
];

const props = defineProps<{ autoscaling: Autoscaling; pending: PendingWorkload[] }>();

const cluster = computed(() => props.autoscaling.facts.cluster);
const isBeingExplained = computed(() => !props.pending.length && !!itemsOf(cluster.value, 'pendingPods')?.some(isUnschedulable));
const { paging, shown, wanted } = usePaging(() => props.pending, 10);
</script>

<template>
  <ListState
    :reading="readInventory(cluster, 'pendingPods')"
    :busy="isBeingExplained"
    :empty="!pending.length && t('pending.none')"
    @retry="refreshCluster(cluster)"
  >
    <DataTable :label="t('view.pending')" :columns="COLUMNS">
      <PendingRow v-for="workload in shown" :key="workload.id" :pending="workload" />
    </DataTable>
    <PageControls :paging="paging" @go="wanted = $event" />
  </ListState>
</template>
