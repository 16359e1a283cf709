<script setup lang="ts">
import { useMutationObserver, useResizeObserver } from '@vueuse/core';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import type { Mark } from '../../domain/history/recent';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import type { Chart } from './charts';
import { plotData, plotOptions } from './plotOptions';

const props = defineProps<{ chart: Chart; times: number[]; marks: Mark[]; syncKey: string }>();

const frame = useTemplateRef('frame');
/** uPlot takes new data, but not other lines. */
const layout = computed(() => JSON.stringify([props.chart.lines.map(({ label }) => label), props.chart.bounds]));
let plot: UPlot | undefined;

function create(): void {
  plot?.destroy();
  if (frame.value) {
    const options = plotOptions(props.chart, frame.value.clientWidth, props.syncKey, () => props.marks);

    plot = new UPlot(options, plotData(props.times, props.chart), frame.value);
  }
}

function fitToFrame(): void {
  const width = frame.value?.clientWidth;

  if (width && plot && width !== plot.width) {
    plot.setSize({ width, height: plot.height });
  }
}

onMounted(create);
onBeforeUnmount(() => plot?.destroy());
watch([layout, () => props.chart, () => props.marks], ([now], [before]) =>
  (now === before ? plot?.setData(plotData(props.times, props.chart)) : create()));
useResizeObserver(frame, fitToFrame);
// The dashboard's theme is a class of the body.
useMutationObserver(document.body, create, { attributeFilter: ['class'] });
</script>

<template>
  <figure class="m-0" :data-testid="TEST_IDS.chart" :data-chart="chart.name">
    <figcaption><strong>{{ t(`chartTitle.${ chart.name }`) }}</strong></figcaption>
    <!-- Screen readers have the table below. -->
    <div ref="frame" class="frame" aria-hidden="true" />
  </figure>
</template>

<style scoped>
/* The canvas must follow the page's width, not hold it. */
.frame {
  contain: inline-size;
  overflow: hidden;
}

:deep(.uplot) {
  font-family: inherit;
}

:deep(.u-legend),
:deep(.u-legend tbody) {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0 12px;
  font-size: 13px;
  font-variant-numeric: tabular-nums;
}

:deep(.u-legend) {
  padding: 0 24px 0 56px;
}

:deep(.u-legend .u-series) {
  margin: 0;
}

:deep(.u-legend .u-series > *) {
  padding: 0 4px 0 0;
  font-weight: normal;
}

:deep(.u-legend .u-value) {
  min-width: 24px;
  font-weight: 600;
}

:deep(.u-legend .u-series.time) {
  order: 1;
  margin-left: auto;
}

:deep(.level .u-marker) {
  border-style: dashed !important;
}

:deep(.time th),
:deep(.level .u-value),
:deep(.u-legend th::after) {
  display: none !important;
}

:deep(.u-cursor-x) {
  border-color: var(--quiet) !important;
}
</style>
