<script setup lang="ts">
import { useNow } from '../../live/reads/useNow';
import { t } from '../../rancher/dashboard/i18n';
import { formatDuration, formatTime } from '../format';

const { phrase = 'ago', byRancher } = defineProps<{
  at: number;
  /** The sentence around the age, under `age` in l10n. */
  phrase?: 'ago' | 'for' | 'reported' | 'asOf' | 'old' | 'began';
  /** The time was taken from Rancher's clock, not from the cluster's. */
  byRancher?: boolean;
}>();

const now = useNow({ ofRancher: byRancher });
</script>

<template>
  <time :datetime="new Date(at).toISOString()" :title="formatTime(at)">{{ t(`age.${ phrase }`, { age: formatDuration(now - at) }) }}</time>
</template>
