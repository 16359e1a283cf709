<script setup lang="ts">
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import TimeAgo from '../common/TimeAgo.vue';

defineProps<{ waiting: NonNullable<Autoscaling['waiting']> }>();
</script>

<template>
  <span class="nowrap" :data-testid="TEST_IDS.waiting">
    {{ t('pending.waiting', { count: waiting.count }) }} <TimeAgo :at="waiting.since" phrase="for" />
  </span>
</template>
