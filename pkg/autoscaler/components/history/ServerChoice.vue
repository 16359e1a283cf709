<script setup lang="ts">
import { computed } from 'vue';
import type { Server } from '../../domain/history/servers';
import { t } from '../../rancher/dashboard/i18n';
import { useTab } from '../tab/useTab';

const props = defineProps<{ servers: Server[]; server: Server }>();

const { query } = useTab();
const chosen = computed({ get: () => props.server.id, set: (id) => (query.prometheus = id) });
</script>

<template>
  <select v-if="servers.length > 1" v-model="chosen" :aria-label="t('metrics.server')">
    <option v-for="{ id } in servers" :key="id" :value="id">
      {{ id }}
    </option>
  </select>
  <span v-else class="quiet wrap">{{ t('metrics.from', { server: server.id }) }}</span>
</template>
