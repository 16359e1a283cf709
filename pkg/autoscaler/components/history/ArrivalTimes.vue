<script setup lang="ts">
import { computed } from 'vue';
import { median } from '../../domain/collections';
import { arrivalsIn } from '../../domain/history/recent';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import DataTable from '../common/DataTable.vue';
import TimeAgo from '../common/TimeAgo.vue';
import { formatDuration } from '../format';
import { useTab } from '../tab/useTab';

const COLUMNS = { machine: '40%', pool: 'auto', created: 'auto', took: 'auto' };

const { autoscaling, snapshot } = useTab();
const arrivals = computed(() => arrivalsIn(snapshot.value, autoscaling.value.pools));
const usual = computed(() => formatDuration(median(arrivals.value.map(({ took }) => took)) ?? 0));
</script>

<template>
  <section v-if="arrivals.length" class="stack" :data-testid="TEST_IDS.arrivals">
    <h2>{{ t('arrivals.title') }}</h2>
    <p>{{ t('arrivals.usual', { count: arrivals.length, time: usual }) }}</p>
    <DataTable :label="t('arrivals.title')" :columns="COLUMNS">
      <tr v-for="{ machine, pool, createdAt, took } in arrivals" :key="machine">
        <td>{{ machine }}</td>
        <td>{{ pool ?? t('nodes.noPool') }}</td>
        <td><TimeAgo by-rancher :at="createdAt" /></td>
        <td>{{ formatDuration(took) }}</td>
      </tr>
    </DataTable>
  </section>
</template>
