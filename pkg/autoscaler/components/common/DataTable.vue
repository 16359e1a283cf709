<script setup lang="ts">
// The shell's SortableTable would add 400 kB, and its row count to the label of our tab.
import { t } from '../../rancher/dashboard/i18n';

/** `columns` has the width of each, by its name under `columns` in l10n. */
const { unlabelled = ['select', 'actions'] } = defineProps<{ label: string; columns: Record<string, string>; unlabelled?: string[] }>();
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
            v-for="(width, name) in columns"
            :key="name"
            scope="col"
            :style="{ width }"
          >
            <span :class="{ 'visually-hidden': unlabelled.includes(name) }">{{ t(`columns.${ name }`) }}</span>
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

table {
  width: 100%;
  min-width: 760px;
  border-collapse: collapse;
  table-layout: fixed;
}

th {
  padding: 8px 12px;
  background: var(--sortable-table-header-bg);
  font-weight: normal;
  text-align: left;
}

:deep(td) {
  padding: 8px 12px;
  border-top: 1px solid var(--sortable-table-top-divider);
  vertical-align: top;
  overflow-wrap: anywhere;
}
</style>
