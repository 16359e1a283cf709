<script setup lang="ts">
import { t } from '../../rancher/dashboard/i18n';
import type { Paging } from './usePaging';

defineProps<{ paging: Paging }>();
defineEmits<{ go: [page: number] }>();
</script>

<template>
  <div v-if="paging.pages > 1" class="across page-controls">
    <button
      type="button"
      class="btn btn-sm role-secondary"
      :disabled="paging.page === 1"
      @click="$emit('go', paging.page - 1)"
    >
      {{ t('paging.previous') }}
    </button>
    <span>{{ t('paging.range', { ...paging }) }}</span>
    <button
      type="button"
      class="btn btn-sm role-secondary"
      :disabled="paging.page === paging.pages"
      @click="$emit('go', paging.page + 1)"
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
