<script setup lang="ts">
import { computed } from 'vue';
import type { LivePool } from '../../domain/model/livePool';
import { t } from '../../rancher/dashboard/i18n';
import { orDash } from '../format';
import { STATE_LOOKS } from '../tones';

const props = defineProps<{ pool: LivePool }>();

/** A size outside the bounds sits at the end of the bar; the numbers beside it tell the rest. */
function percent(size: number): number {
  const { min, max } = props.pool;

  return min === null || max === null || max <= min ? 50 : 100 * Math.min(Math.max((size - min) / (max - min), 0), 1);
}

const now = computed(() => props.pool.ready ?? props.pool.wanted);
const label = computed(() => t('pool.range', { min: orDash(props.pool.min), max: orDash(props.pool.max), now: orDash(now.value) }));
</script>

<template>
  <span
    class="range-bar"
    :class="`tone-${ pool.activity ? STATE_LOOKS[pool.activity].tone : 'quiet' }`"
    role="img"
    :aria-label="label"
  >
    <span class="quiet bound text-right">{{ orDash(pool.min) }}</span>
    <span class="track">
      <span v-if="now !== null" class="fill" :style="{ width: `${ percent(now) }%` }" />
      <span v-if="pool.wanted !== null && pool.wanted !== now" class="marker wanted" :style="{ left: `${ percent(pool.wanted) }%` }" />
      <span v-if="now !== null" class="marker" :style="{ left: `${ percent(now) }%` }" />
    </span>
    <span class="quiet bound">{{ orDash(pool.max) }}</span>
  </span>
</template>

<style scoped>
.range-bar {
  display: flex;
  align-items: center;
  gap: 10px;
  min-width: 120px;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}

.bound {
  min-width: 2ch;
}

.track {
  flex: 1;
  height: 4px;
}

.marker {
  position: absolute;
  top: 50%;
  width: 10px;
  height: 10px;
  border: 2px solid var(--tone);
  border-radius: 50%;
  background: var(--tone);
  transform: translate(-50%, -50%);
}

.wanted {
  background: var(--body-bg);
}
</style>
