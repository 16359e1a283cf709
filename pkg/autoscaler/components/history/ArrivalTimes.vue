<script setup lang="ts">
import { computed } from 'vue';
import { median } from '../../domain/collections';
import { arrivalsIn } from '../../domain/history/recent';
import type { LivePool } from '../../domain/model/livePool';
import type { Snapshot } from '../../domain/model/snapshot';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import DataTable, { type Column } from '../common/DataTable.vue';
import TimeAgo from '../common/TimeAgo.vue';
import { formatDuration } from '../format';

const COLUMNS: Column[] = [{ name: 'machine', width: '40%' }, { name: 'pool' }, { name: 'created' }, { name: 'took' }];

const props = defineProps<{ snapshot: Snapshot; pools: LivePool[] }>();

const arrivals = computed(() => arrivalsIn(props.snapshot, props.pools));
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
