<script setup lang="ts">
import { computed } from 'vue';
import { isEventful } from '../../domain/autoscaler/events/sizes';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import DataTable from '../common/DataTable.vue';
import MoreDetails from '../common/MoreDetails.vue';
import PageControls from '../common/PageControls.vue';
import TimeAgo from '../common/TimeAgo.vue';
import { usePaging } from '../common/usePaging';
import PoolRow from './PoolRow.vue';
import { useTab } from './useTab';

const COLUMNS = { pool: '16%', state: 'auto', bounds: '150px', size: '17%', history: '13%', actions: '108px' };

const { autoscaling, answer } = useTab();
const autoscaledFirst = () => autoscaling.value.pools.toSorted((a, b) => Number(b.autoscaled) - Number(a.autoscaled));
const { paging, shown, wanted } = usePaging(autoscaledFirst, 10);

/** All charts share one time axis, so that they can be compared. */
const since = computed(() => Math.min(...[...answer.value.histories.values()].filter(isEventful).map(({ steps }) => steps[0].at)));
const hasHistory = computed(() => Number.isFinite(since.value));
const columns = computed(() => (hasHistory.value ? COLUMNS : { ...COLUMNS, history: '0' }));
const readOnly = computed(
  () => new Set(autoscaling.value.pools.flatMap((pool) => (pool.autoscaled && pool.readOnly ? say('readOnly', pool.readOnly) : []))),
);
</script>

<template>
  <section class="stack">
    <DataTable
      :label="t('tab.pools')"
      :columns="columns"
      :unlabelled="hasHistory ? ['actions'] : ['actions', 'history']"
      :minor="['size', 'history']"
    >
      <PoolRow
        v-for="pool in shown"
        :key="pool.id"
        :pool="pool"
        :since="since"
      />
    </DataTable>
    <PageControls :paging="paging" @go="wanted = $event" />
    <p v-for="text in readOnly" :key="text" class="footnote wrap">
      {{ text }}
    </p>
    <MoreDetails v-if="hasHistory" class="footnote" :label="t('history.about')">
      <p>{{ t('history.reach') }} <TimeAgo :at="since" />. {{ t('history.sources') }}</p>
    </MoreDetails>
  </section>
</template>
