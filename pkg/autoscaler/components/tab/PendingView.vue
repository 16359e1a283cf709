<script setup lang="ts">
import { computed } from 'vue';
import { isUnschedulable } from '../../domain/kube/pods';
import { itemsOf, readInventory } from '../../live/reads/inventory';
import { t } from '../../rancher/dashboard/i18n';
import DataTable from '../common/DataTable.vue';
import ListState from '../common/ListState.vue';
import PageControls from '../common/PageControls.vue';
import { useGradually } from '../common/useGradually';
import { usePaging } from '../common/usePaging';
import PendingRow from './PendingRow.vue';
import { useTab } from './useTab';

const COLUMNS = { workload: '24%', waiting: '18%', verdict: 'auto' };

const { cluster, pending, error, retry } = useTab();
const isBeingExplained = computed(() => !pending.value.length && !!itemsOf(cluster.value, 'pendingPods')?.some(isUnschedulable));
const { paging, shown, wanted } = usePaging(() => pending.value, 10);
const rows = useGradually(() => shown.value, 5);
</script>

<template>
  <ListState
    :reading="{ ...readInventory(cluster, 'pendingPods'), retry }"
    :error="error"
    :busy="isBeingExplained"
    :empty="!pending.length && t('pending.none')"
  >
    <DataTable :label="t('view.pending')" :columns="COLUMNS" stacks>
      <PendingRow v-for="workload in rows" :key="workload.id" :pending="workload" />
    </DataTable>
    <PageControls :paging="paging" @go="wanted = $event" />
  </ListState>
</template>
