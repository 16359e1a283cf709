<script setup lang="ts">
// The shell's SortableTable would add 400 kB, and its row count to the label of our tab.
import { t } from '../../rancher/dashboard/i18n';

export interface Column {
  /** Under `columns` in l10n. */
  name: string;
  width?: string;
  hideLabel?: boolean;
}

defineProps<{ label: string; columns: Column[] }>();
</script>

<template>
  <div
    class="table-frame"
    role="group"
    :aria-label="label"
    tabindex="0"
  >
    <table>
      <thead>
        <tr>
          <th
            v-for="{ name, width, hideLabel } in columns"
            :key="name"
            scope="col"
            :style="{ width }"
          >
            <span :class="{ 'visually-hidden': hideLabel }">{{ t(`columns.${ name }`) }}</span>
            <slot :name="`heading-${ name }`" />
          </th>
        </tr>
      </thead>
      <tbody>
        <slot />
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.table-frame {
  position: relative;
  overflow-x: auto;
  border: 1px solid var(--sortable-table-top-divider);
  border-radius: var(--border-radius);
}

.table-frame:focus-visible {
  outline: 2px solid var(--link);
}

table {
  width: 100%;
  min-width: 760px;
  border-collapse: collapse;
  table-layout: fixed;
}

th {
  padding: 10px 12px;
  background: var(--sortable-table-header-bg);
  font-weight: normal;
  text-align: left;
}

:deep(td) {
  padding: 10px 12px;
  border-top: 1px solid var(--sortable-table-top-divider);
  vertical-align: top;
  overflow-wrap: anywhere;
}
</style>
