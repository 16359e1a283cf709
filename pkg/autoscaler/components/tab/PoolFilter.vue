<script setup lang="ts">
import type { LivePool } from '../../domain/model/livePool';
import { t } from '../../rancher/dashboard/i18n';

defineProps<{ pools: LivePool[] }>();

const poolId = defineModel<string>({ required: true });
</script>

<template>
  <select v-model="poolId" :aria-label="t('columns.pool')">
    <option value="">
      {{ t('pool.all') }}
    </option>
    <option v-for="{ id, name } in pools" :key="id" :value="name">
      {{ name }}
    </option>
  </select>
</template>
