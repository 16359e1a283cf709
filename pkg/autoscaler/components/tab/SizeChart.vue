<script setup lang="ts">
// A sparkline of a dozen points, for which a chart library would be a third of the bundle.
import { computed } from 'vue';
import type { History } from '../../domain/autoscaler/events/sizes';
import { MINUTE } from '../../domain/kube/duration';
import type { LivePool } from '../../domain/model/livePool';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import { formatClock } from '../format';

const SPOKEN_STEPS = 12;

const props = defineProps<{ pool: LivePool; history: History; since: number; now: number }>();

const chart = computed(() => {
  const { pool, history: { steps, failures }, since } = props;
  const now = Math.max(props.now, steps[steps.length - 1].at);
  // A little before the first step, so that the size it started from shows.
  const start = Math.min(since - (now - since) / 12, now - MINUTE);
  const sizes = [...steps.map(({ size }) => size), ...[pool.min, pool.max].flatMap((bound) => bound ?? [])];
  const [low, high] = [Math.min(...sizes), Math.max(...sizes)];
  const x = (at: number) => 100 * (at - start) / (now - start);
  const y = (size: number) => (high === low ? 50 : 100 - 100 * (size - low) / (high - low));

  return {
    line: [
      `M${ x(steps[0].at) - 8 } ${ y(steps[0].size) }`,
      ...steps.slice(1).map(({ at, size }) => `H${ x(at) }V${ y(size) }`),
      'H100',
    ].join(''),
    bounds: [pool.min, pool.max].flatMap((bound) => (bound === null ? [] : `M0 ${ y(bound) }H100`)).join(''),
    marks:  failures.filter(({ at }) => at >= start).map(({ at, message }) => ({ left: `${ x(at) }%`, message })),
  };
});

const description = computed(() => t('history.description', {
  pool:     props.pool.name,
  steps:    props.history.steps.slice(-SPOKEN_STEPS).map(({ at, size }) => t('history.step', { size, time: formatClock(at) })).join(', '),
  failures: props.history.failures.length,
}));
</script>

<template>
  <div
    class="size-chart"
    role="img"
    :aria-label="description"
    :title="description"
    :data-testid="TEST_IDS.history"
  >
    <svg viewBox="0 -6 100 112" preserveAspectRatio="none" aria-hidden="true">
      <path class="bounds" :d="chart.bounds" />
      <path class="line" :d="chart.line" />
    </svg>
    <i
      v-for="{ left, message } in chart.marks"
      :key="left"
      class="icon icon-close tone-error toned failure"
      :style="{ left }"
      :title="message"
    />
  </div>
</template>

<style scoped>
.size-chart {
  position: relative;
  height: 38px;
}

svg {
  width: 100%;
  height: 100%;
}

path {
  fill: none;
  vector-effect: non-scaling-stroke;
}

.bounds {
  stroke: var(--quiet);
  stroke-dasharray: 2 4;
  opacity: 0.7;
}

.line {
  stroke: var(--link);
  stroke-width: 2;
  stroke-linejoin: round;
}

.failure {
  position: absolute;
  top: 0;
  font-size: 12px;
  font-weight: bold;
  transform: translateX(-50%);
}
</style>
