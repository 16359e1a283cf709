<script setup lang="ts">
import { t } from '../../rancher/dashboard/i18n';

defineProps<{ resource: 'cpu' | 'memory' | 'gpu'; share: number | null; threshold: number }>();

const percent = (share: number): string => `${ Math.round(100 * Math.min(share, 1)) }%`;
</script>

<template>
  <div class="usage-bar">
    <span class="quiet">{{ t(`resource.${ resource }`) }}</span>
    <span
      class="track"
      role="img"
      :aria-label="t('nodes.threshold', { threshold })"
      :title="t('nodes.threshold', { threshold })"
    >
      <span
        v-if="share !== null"
        class="fill"
        :class="share >= threshold ? 'tone-warning' : 'tone-info'"
        :style="{ width: percent(share) }"
      />
      <span class="threshold" :style="{ left: percent(threshold) }" />
    </span>
    <span class="text-right share">{{ share === null ? '–' : t('nodes.share', { share }) }}</span>
  </div>
</template>

<style scoped>
.usage-bar {
  display: grid;
  grid-template-columns: 52px 1fr 36px;
  align-items: center;
  gap: 6px;
  height: 20px;
  font-size: 12px;
  white-space: nowrap;
}

.track {
  height: 6px;
}

.threshold {
  position: absolute;
  inset: -3px auto;
  width: 1px;
  background: var(--body-text);
}

.share {
  font-variant-numeric: tabular-nums;
}
</style>
