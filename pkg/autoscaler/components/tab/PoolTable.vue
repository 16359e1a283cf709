<script setup lang="ts">
import { computed } from 'vue';
import { type History, isEventful } from '../../domain/autoscaler/events/sizes';
import type { Autoscaling } from '../../domain/state/describe';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import DataTable, { type Column } from '../common/DataTable.vue';
import PageControls from '../common/PageControls.vue';
import TimeAgo from '../common/TimeAgo.vue';
import { usePaging } from '../common/usePaging';
import PoolRow from './PoolRow.vue';

const COLUMNS: Column[] = [
  { name: 'pool' },
  { name: 'state', width: '20%' },
  { name: 'size', width: '22%' },
  { name: 'history', width: '22%' },
  { name: 'actions', width: '130px', hideLabel: true },
];

const props = defineProps<{ autoscaling: Autoscaling; histories: Map<string, History> }>();

const { paging, shown, wanted } = usePaging(
  () => [...props.autoscaling.pools].sort((a, b) => Number(b.autoscaled) - Number(a.autoscaled)),
  10,
);

/** All charts share one time axis, so that they can be compared. */
const since = computed(() => Math.min(...[...props.histories.values()].filter(isEventful).map(({ steps }) => steps[0].at)));
const columns = computed(() =>
  COLUMNS.map((column) => (column.name === 'history' ? { ...column, hideLabel: !Number.isFinite(since.value) } : column)));
const readOnly = computed(
  () => new Set(props.autoscaling.pools.flatMap((pool) => (pool.autoscaled && pool.readOnly ? say('readOnly', pool.readOnly) : []))),
);
</script>

<template>
  <section class="stack">
    <h2>{{ t('tab.pools') }}</h2>
    <DataTable :label="t('tab.pools')" :columns="columns">
      <PoolRow
        v-for="pool in shown"
        :key="pool.id"
        :autoscaling="autoscaling"
        :pool="pool"
        :history="histories.get(pool.groupName ?? '')"
        :since="since"
      />
    </DataTable>
    <PageControls :paging="paging" @go="wanted = $event" />
    <p v-for="text in readOnly" :key="text" class="footnote wrap">
      {{ text }}
    </p>
    <p v-if="Number.isFinite(since)" class="footnote">
      {{ t('history.reach') }} <TimeAgo :at="since" />. {{ t('history.sources') }}
    </p>
  </section>
</template>
