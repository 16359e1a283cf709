<script setup lang="ts">
import { computed } from 'vue';
import { exampleName } from '../../domain/scaling/naming';
import type { Autoscaling } from '../../domain/state/describe';
import { editNaming } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import DataTable, { type Column } from '../common/DataTable.vue';

const COLUMNS: Column[] = [{ name: 'pool', width: '28%' }, { name: 'nextMachine' }, { name: 'actions', width: '90px', hideLabel: true }];

const props = defineProps<{ autoscaling: Autoscaling }>();

const rows = computed(() =>
  props.autoscaling.configuredPools.map(({ id, name, naming }) => ({ id, name, naming, example: naming && exampleName(naming) })),
);
</script>

<template>
  <section v-if="rows.some(({ naming }) => naming)" class="stack">
    <h2>{{ t('naming.heading') }}</h2>
    <DataTable :label="t('naming.heading')" :columns="COLUMNS">
      <tr v-for="{ id, name, naming, example } in rows" :key="id">
        <td>{{ name }}</td>
        <td>
          <span v-if="example" class="name">{{ example.name }}</span>
          <span v-else class="quiet">{{ t('naming.byInfrastructure') }}</span>
          <div v-if="example?.shortened" class="quiet">
            {{ t('naming.shortened') }}
          </div>
          <div v-if="naming?.hostnameLimit" class="quiet">
            {{ t('naming.hostnameLimit', { limit: naming.hostnameLimit }) }}
          </div>
        </td>
        <td class="text-right">
          <button
            v-if="naming?.path"
            type="button"
            class="link-button"
            :aria-label="t('naming.edit', { pool: name })"
            @click="editNaming(autoscaling.facts.cluster, id)"
          >
            {{ t('actions.editShort') }}
          </button>
        </td>
      </tr>
    </DataTable>
    <p class="quiet">
      {{ t('naming.random') }}
    </p>
  </section>
</template>

<style scoped>
.name {
  font-family: 'Roboto Mono', monospace;
  font-size: 13px;
}
</style>
