<script setup lang="ts">
import { computed } from 'vue';
import { exampleName } from '../../domain/scaling/naming';
import { editNaming } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import DataTable from '../common/DataTable.vue';
import LinkButton from '../common/LinkButton.vue';
import { useTab } from './useTab';

const COLUMNS = { pool: '28%', nextMachine: 'auto', actions: '90px' };

const { cluster, autoscaling } = useTab();
const rows = computed(() =>
  autoscaling.value.configuredPools.map(({ id, name, naming }) => ({ id, name, naming, example: naming && exampleName(naming) })),
);
</script>

<template>
  <section v-if="rows.some(({ naming }) => naming)" class="stack">
    <h2>{{ t('naming.heading') }}</h2>
    <DataTable :label="t('naming.heading')" :columns="COLUMNS">
      <tr v-for="{ id, name, naming, example } in rows" :key="id">
        <td>{{ name }}</td>
        <td>
          <span v-if="example" class="monospace">{{ example.name }}</span>
          <span v-else class="quiet">{{ t('naming.byInfrastructure') }}</span>
          <div v-if="example?.shortened" class="quiet">
            {{ t('naming.shortened') }}
          </div>
          <div v-if="naming?.hostnameLimit" class="quiet">
            {{ t('naming.hostnameLimit', { limit: naming.hostnameLimit }) }}
          </div>
        </td>
        <td class="text-right">
          <LinkButton v-if="naming?.path" :aria-label="t('naming.edit', { pool: name })" @click="editNaming(cluster, id)">
            {{ t('actions.editShort') }}
          </LinkButton>
        </td>
      </tr>
    </DataTable>
    <p class="quiet">
      {{ t('naming.random') }}
    </p>
  </section>
</template>
