<script setup lang="ts">
import { computed, watch } from 'vue';
import type { PoolEvent } from '../../domain/diagnosis/poolEvents';
import { toCsv } from '../../domain/export/csv';
import type { Autoscaling } from '../../domain/state/describe';
import { refreshCluster } from '../../live/polling/thePoller';
import { readInventory } from '../../live/reads/inventory';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ActionButton from '../common/ActionButton.vue';
import DataTable, { type Column } from '../common/DataTable.vue';
import IconLabel from '../common/IconLabel.vue';
import ListState from '../common/ListState.vue';
import ObjectLink from '../common/ObjectLink.vue';
import PageControls from '../common/PageControls.vue';
import TimeAgo from '../common/TimeAgo.vue';
import { usePaging } from '../common/usePaging';
import { download } from '../download';
import PoolFilter from './PoolFilter.vue';
import { matchesWords } from './views';

const COLUMNS: Column[] = [
  { name: 'lastSeen', width: '130px' },
  { name: 'reason', width: '220px' },
  { name: 'object', width: '22%' },
  { name: 'message' },
];
const CSV_COLUMNS = ['lastSeen', 'firstSeen', 'count', 'severity', 'reason', 'kind', 'namespace', 'object', 'pool', 'message'];

const props = defineProps<{ autoscaling: Autoscaling; events: PoolEvent[] }>();

const cluster = computed(() => props.autoscaling.facts.cluster);
const search = defineModel<string>('search', { required: true });
const severity = defineModel<string>('severity', { required: true });
const pool = defineModel<string>('pool', { required: true });

const severityOf = ({ warning }: PoolEvent) => (warning ? 'warning' : 'normal');

const matching = computed(() => {
  const poolId = props.autoscaling.pools.find(({ name }) => name === pool.value)?.id;

  return props.events
    .filter((event) => !severity.value || severityOf(event) === severity.value)
    .filter(({ poolIds }) => !poolId || poolIds.includes(poolId))
    .filter(({ reason, object, message }) => matchesWords(search.value, [reason, object.namespace, object.name, message]));
});
const { paging, shown, wanted } = usePaging(() => matching.value, 25);

const empty = computed(() => !matching.value.length && (props.events.length ? t('events.noMatch') : t('events.none')));

watch([search, severity, pool], () => (wanted.value = 1));

function downloadCsv(): void {
  const names = new Map(props.autoscaling.pools.map(({ id, name }) => [id, name]));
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

  download(
    `${ cluster.value.name }-autoscaler-events.csv`,
    'text/csv',
    toCsv([CSV_COLUMNS.map((name) => t(`columns.${ name }`)), ...rows]),
  );
}
</script>

<template>
  <div class="stack">
    <div v-if="events.length" class="across">
      <input
        v-model="search"
        type="search"
        :aria-label="t('events.search')"
        :placeholder="t('events.search')"
      >
      <select v-model="severity" :aria-label="t('columns.severity')">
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
      <PoolFilter v-model="pool" :pools="autoscaling.pools.filter(({ autoscaled }) => autoscaled)" />
      <ActionButton class="push" icon="icon-download" @click="downloadCsv">
        {{ t('actions.csv') }}
      </ActionButton>
    </div>
    <ListState :reading="readInventory(cluster, 'events')" :empty="empty" @retry="refreshCluster(cluster)">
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
