<script setup lang="ts">
import type { PauseNote } from '../../domain/scaling/notes';
import { t } from '../../rancher/host';
import TimeAgo from '../common/TimeAgo.vue';

defineProps<{ note: PauseNote }>();
</script>

<template>
  <span class="wrap">
    {{ t('pause.by', { by: note.by }) }}
    <TimeAgo :at="Date.parse(note.at)" />{{ note.reason ? t('pause.because', { reason: note.reason }) : '' }}
  </span>
</template>
