<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { t } from '../../rancher/dashboard/i18n';
import type { Paging } from './usePaging';

defineProps<{ paging: Paging }>();
const emit = defineEmits<{ go: [page: number] }>();
const root = useTemplateRef('root');

/** The table is just above, and a new page is read from its top. */
function go(page: number): void {
  const table = root.value?.previousElementSibling;

  emit('go', page);
  if (table instanceof HTMLElement) {
    table.focus({ preventScroll: true });
    table.scrollIntoView({ block: 'start' });
  }
}
</script>

<template>
  <div v-if="paging.pages > 1" ref="root" class="across page-controls">
    <button
      type="button"
      class="btn btn-sm role-secondary"
      :disabled="paging.page === 1"
      @click="go(paging.page - 1)"
    >
      {{ t('paging.previous') }}
    </button>
    <span>{{ t('paging.range', { ...paging }) }}</span>
    <button
      type="button"
      class="btn btn-sm role-secondary"
      :disabled="paging.page === paging.pages"
      @click="go(paging.page + 1)"
    >
      {{ t('paging.next') }}
    </button>
  </div>
</template>

<style scoped>
.page-controls {
  justify-content: center;
}
</style>
