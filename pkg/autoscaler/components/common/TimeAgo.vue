<script setup lang="ts">
import { useNow } from '../../live/useNow';
import { t } from '../../rancher/host';
import { formatDuration, formatTime } from '../format';

/** `phrase` is the sentence around the age, under `age` in l10n. */
withDefaults(defineProps<{ at: number; phrase?: 'ago' | 'for' | 'reported' | 'asOf' | 'old' }>(), { phrase: 'ago' });

const now = useNow();
</script>

<template>
  <time :datetime="new Date(at).toISOString()" :title="formatTime(at)">{{ t(`age.${ phrase }`, { age: formatDuration(now - at) }) }}</time>
</template>
