<script setup lang="ts">
import { computed } from 'vue';
import { present } from '../../domain/collections';
import type { LivePool } from '../../domain/model/livePool';
import { t } from '../../rancher/dashboard/i18n';

const props = defineProps<{ pools: LivePool[] }>();

const chosen = defineModel<string>({ required: true });

/** A filter that is in force is shown, though it was chosen in a view with other pools. */
const names = computed(() => new Set([...props.pools.map(({ name }) => name), chosen.value].filter(present)));
</script>

<template>
  <select v-model="chosen" :aria-label="t('columns.pool')">
    <option value="">
      {{ t('pool.all') }}
    </option>
    <option v-for="name in names" :key="name" :value="name">
      {{ name }}
    </option>
  </select>
</template>
