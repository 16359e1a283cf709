<script setup lang="ts">
import { computed, watch } from 'vue';
import type { PoolEvent } from '../../domain/diagnosis/poolEvents';
import { toCsv } from '../../domain/export/csv';
import { readInventory } from '../../live/reads/inventory';
import { t } from '../../rancher/dashboard/i18n';
import DownloadButton from '../common/DownloadButton.vue';
import ListState from '../common/ListState.vue';
import PageControls from '../common/PageControls.vue';
import { usePaging } from '../common/usePaging';
import EventTable from './EventTable.vue';
import PoolFilter from './PoolFilter.vue';
import { useTab } from './useTab';
import { matchesWords } from './views';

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
      <EventTable :events="shown" />
      <PageControls :paging="paging" @go="wanted = $event" />
    </ListState>
  </div>
</template>
