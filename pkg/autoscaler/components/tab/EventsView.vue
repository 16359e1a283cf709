<script setup lang="ts">
import { computed, watch } from 'vue';
import type { PoolEvent } from '../../domain/diagnosis/poolEvents';
import { toCsv } from '../../domain/export/csv';
import { readInventory } from '../../live/reads/inventory';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import DataTable from '../common/DataTable.vue';
import DownloadButton from '../common/DownloadButton.vue';
import IconLabel from '../common/IconLabel.vue';
import ListState from '../common/ListState.vue';
import ObjectLink from '../common/ObjectLink.vue';
import PageControls from '../common/PageControls.vue';
import TimeAgo from '../common/TimeAgo.vue';
import { usePaging } from '../common/usePaging';
import PoolFilter from './PoolFilter.vue';
import { useTab } from './useTab';
import { matchesWords } from './views';

const COLUMNS = { lastSeen: '130px', reason: '220px', object: '22%', message: 'auto' };
const CSV_COLUMNS = ['lastSeen', 'firstSeen', 'count', 'severity', 'reason', 'kind', 'namespace', 'object', 'pool', 'message'];

const { cluster, autoscaling, events, query, retry } = useTab();
const severityOf = ({ warning }: PoolEvent) => (warning ? 'warning' : 'normal');

const matching = computed(() => {
  const poolId = autoscaling.value.pools.find(({ name }) => name === query.pool)?.id;

  return events.value
    .filter((event) => !query.severity || severityOf(event) === query.severity)
    .filter(({ poolIds }) => !poolId || poolIds.includes(poolId))
    .filter(({ reason, object, message }) => matchesWords(query.eventSearch, [reason, object.namespace, object.name, message]));
});
const { paging, shown, wanted } = usePaging(() => matching.value, 25);

const empty = computed(() => !matching.value.length && (events.value.length ? t('events.noMatch') : t('events.none')));

watch(query, () => (wanted.value = 1));

function csv(): string {
  const names = new Map(autoscaling.value.pools.map(({ id, name }) => [id, name]));
  const rows = matching.value.map((event) => [
    new Date(event.lastAt).toISOString(),
    new Date(event.firstAt).toISOString(),
    event.count,
    t(`severity.${ severityOf(event) }`),
    event.reason,
    event.object.kind,
    event.object.namespace ?? '',
    event.object.name,
    event.poolIds.map((id) => names.get(id)).join(' '),
    event.message,
  ]);

  return toCsv([CSV_COLUMNS.map((name) => t(`columns.${ name }`)), ...rows]);
}
</script>

<template>
  <div class="stack">
    <div v-if="events.length" class="across">
      <input
        v-model="query.eventSearch"
        type="search"
        :aria-label="t('events.search')"
        :placeholder="t('events.search')"
      >
      <select v-model="query.severity" :aria-label="t('columns.severity')">
        <option value="">
          {{ t('severity.all') }}
        </option>
        <option value="warning">
          {{ t('severity.warning') }}
        </option>
        <option value="normal">
          {{ t('severity.normal') }}
        </option>
      </select>
      <PoolFilter v-model="query.pool" :pools="autoscaling.pools.filter(({ autoscaled }) => autoscaled)" />
      <DownloadButton class="push" :file-name="`${ cluster.name }-autoscaler-events.csv`" :text="csv" />
    </div>
    <ListState :reading="{ ...readInventory(cluster, 'events'), retry }" :empty="empty">
      <DataTable :label="t('view.events')" :columns="COLUMNS">
        <tr v-for="event in shown" :key="event.id" :data-testid="TEST_IDS.event">
          <td>
            <TimeAgo :at="event.lastAt" />
            <div v-if="event.count > 1" class="quiet">
              {{ t('events.repeats', { count: event.count }) }}
            </div>
          </td>
          <td>
            <IconLabel :tone="event.warning ? 'warning' : 'quiet'" :icon="event.warning ? 'icon-warning' : 'icon-info-circle'">
              <span v-if="event.warning" class="visually-hidden">{{ t('severity.warning') }}</span>{{ event.reason }}
            </IconLabel>
          </td>
          <td><ObjectLink :object="event.object" :unlinked="!event.objectExists" /></td>
          <td>{{ event.message }}</td>
        </tr>
      </DataTable>
      <PageControls :paging="paging" @go="wanted = $event" />
    </ListState>
  </div>
</template>
