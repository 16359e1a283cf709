<script setup lang="ts">
import type { PauseNote } from '../../domain/model/notes';
import { t } from '../../rancher/dashboard/i18n';
import TimeAgo from '../common/TimeAgo.vue';

defineProps<{ note: PauseNote }>();
</script>

<template>
  <span class="wrap">
    {{ t('pause.by', { by: note.by }) }}
    <TimeAgo by-rancher :at="Date.parse(note.at)" />{{ note.reason ? t('pause.because', { reason: note.reason }) : '' }}
    {{ note.until ? t('term.meantUntil', { until: Date.parse(note.until) }) : '' }}
  </span>
</template>
