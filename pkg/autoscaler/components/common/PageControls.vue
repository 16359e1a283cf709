<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { t } from '../../rancher/dashboard/i18n';
import ActionButton from './ActionButton.vue';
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
    <ActionButton :disabled="paging.page === 1" @click="go(paging.page - 1)">
      {{ t('paging.previous') }}
    </ActionButton>
    <span>{{ t('paging.range', { ...paging }) }}</span>
    <ActionButton :disabled="paging.page === paging.pages" @click="go(paging.page + 1)">
      {{ t('paging.next') }}
    </ActionButton>
  </div>
</template>

<style scoped>
.page-controls {
  justify-content: center;
}
</style>
