<script setup lang="ts">
import type { PoolEvent } from '../../domain/diagnosis/poolEvents';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import DataTable from '../common/DataTable.vue';
import IconLabel from '../common/IconLabel.vue';
import ObjectLink from '../common/ObjectLink.vue';
import TimeAgo from '../common/TimeAgo.vue';

const COLUMNS = { lastSeen: '104px', reason: '196px', object: '21%', message: 'auto' };

defineProps<{ events: PoolEvent[] }>();
</script>

<template>
  <DataTable :label="t('view.events')" :columns="COLUMNS" stacks>
    <tr v-for="event in events" :key="event.id" :data-testid="TEST_IDS.event">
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
</template>
