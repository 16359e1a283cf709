<script setup lang="ts">
import type { PoolFit } from '../../domain/forecast';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import RefusalList from './RefusalList.vue';

defineProps<{ fit: PoolFit; advised?: boolean }>();
</script>

<template>
  <div :data-pool="fit.pool.name" :data-fit="fit.code">
    <strong>{{ fit.pool.name }}</strong>
    {{ fit.lacks.length ? t('pending.wouldNotFit') : say('fit', fit) }}
    <RefusalList v-if="fit.lacks.length" :refusals="fit.lacks" :advised="advised" />
  </div>
</template>
