<script setup lang="ts">
import { computed } from 'vue';
import { canBeSwitched, type FleetRow } from '../../domain/fleet/fleet';
import { t } from '../../rancher/dashboard/i18n';
import CheckField from '../common/CheckField.vue';
import DataTable from '../common/DataTable.vue';
import OverviewRow from './OverviewRow.vue';

const COLUMNS = { select: '40px', cluster: '14%', state: '190px', pools: '230px', nodes: '96px', headroom: '96px', finding: 'auto' };

const props = defineProps<{ rows: FleetRow[]; selection: Set<string> }>();

const selectable = computed(() => props.rows.filter(canBeSwitched));
const allSelected = computed(() => selectable.value.every(({ id }) => props.selection.has(id)));

const select = (rows: FleetRow[], isSelected: boolean) =>
  rows.forEach(({ id }) => (isSelected ? props.selection.add(id) : props.selection.delete(id)));
</script>

<template>
  <DataTable
    class="fleet"
    :label="t('overview.table')"
    :columns="COLUMNS"
    :minor="['nodes', 'headroom']"
  >
    <template #heading-select>
      <CheckField
        v-if="selectable.length"
        :model-value="allSelected"
        hide-label
        :label="t('overview.selectPage')"
        @update:model-value="select(selectable, $event)"
      />
    </template>
    <OverviewRow
      v-for="row in rows"
      :key="row.id"
      :row="row"
      :selected="selection.has(row.id)"
      @update:selected="select([row], $event)"
    />
  </DataTable>
</template>

<style scoped>
/* Where room is short, the names and what needs attention matter more than the sizes, which the popover has too. */
@container (width < 960px) {
  .fleet :deep(tr > :nth-child(4)) {
    display: none;
  }
}

@container (width < 760px) {
  .fleet :deep(th:nth-child(2)) {
    width: 24% !important;
  }

  .fleet :deep(th:nth-child(3)) {
    width: 156px !important;
  }
}
</style>
