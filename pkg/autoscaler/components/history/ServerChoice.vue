<script setup lang="ts">
import type { Server } from '../../domain/history/servers';
import { t } from '../../rancher/dashboard/i18n';

defineProps<{ servers: Server[]; server: Server }>();
defineEmits<{ choose: [id: string] }>();
</script>

<template>
  <select
    v-if="servers.length > 1"
    :value="server.id"
    :aria-label="t('metrics.server')"
    @change="$emit('choose', ($event.target as HTMLSelectElement).value)"
  >
    <option v-for="{ id } in servers" :key="id" :value="id">
      {{ id }}
    </option>
  </select>
  <span v-else class="quiet wrap">{{ t('metrics.from', { server: server.id }) }}</span>
</template>
