<script setup lang="ts">
// The shell's SortableTable would add 400 kB, and its row count to the label of our tab.
import { computed } from 'vue';
import { t } from '../../rancher/dashboard/i18n';

const { unlabelled = ['select', 'actions'], minor = [], columns } = defineProps<{
  label: string;
  /** The width of each, by its name under `columns` in l10n. */
  columns: Record<string, string>;
  unlabelled?: string[];
  /** Where room is short, these columns are left out. */
  minor?: string[];
  /** Where room is short, the last column goes below the others. */
  stacks?: boolean;
}>();

const dropped = computed(() => minor.map((name) => `drops-${ Object.keys(columns).indexOf(name) + 1 }`));
</script>

<template>
  <div
    class="table-frame"
    role="group"
    :aria-label="label"
    tabindex="0"
  >
    <table :class="[dropped, { stacks }]">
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

<style scoped lang="scss">
.table-frame {
  position: relative;
  container-type: inline-size;
  overflow-x: auto;
  border: 1px solid var(--sortable-table-top-divider);
  border-radius: var(--border-radius);
}

table {
  width: 100%;
  min-width: 500px;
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

@container (width < 760px) {
  @for $column from 1 through 6 {
    .drops-#{$column} :deep(tr > :nth-child(#{$column})) {
      display: none;
    }
  }

  .stacks {
    min-width: 0;

    thead {
      display: none;
    }

    :deep(tr) {
      display: flex;
      flex-wrap: wrap;
      gap: 4px 16px;
      padding: 8px 12px;
    }

    :deep(tr + tr) {
      border-top: 1px solid var(--sortable-table-top-divider);
    }

    :deep(td) {
      min-width: 0;
      padding: 0;
      border: 0;
    }

    :deep(td:last-child) {
      flex-basis: 100%;
    }
  }
}
</style>
