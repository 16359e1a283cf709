<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import { toCsv } from '../../domain/export/csv';
import { type Mark, MARK_KINDS } from '../../domain/history/recent';
import { t } from '../../rancher/dashboard/i18n';
import DownloadButton from '../common/DownloadButton.vue';
import { formatFigure, formatShortTime } from '../format';
import type { Chart } from './charts';
import { MARK_LOOKS } from './plotOptions';
import TimeChart from './TimeChart.vue';

const props = defineProps<{ charts: Chart[]; times: number[]; marks: Mark[]; fileName: string }>();

const syncKey = useId();
const isTableOpen = ref(false);
const NO_MARKS: Mark[] = [];
const shownMarks = computed(() => props.marks.filter(({ at }) => at >= props.times[0]));
const isShown = (kind: Mark['kind']) => shownMarks.value.some((mark) => mark.kind === kind);
const markKinds = computed(() => MARK_KINDS.filter(isShown));
const columns = computed(() => props.charts.flatMap(({ name, lines }) =>
  lines.map(({ label, values }) => ({ values, heading: `${ t(`chartTitle.${ name }`) }: ${ label }` }))));
const headings = computed(() => [t('columns.time'), ...columns.value.map(({ heading }) => heading)]);

function csv(): string {
  const rows = props.times.map((time, index) => [new Date(time).toISOString(), ...columns.value.map(({ values }) => values[index])]);

  return toCsv([headings.value, ...rows]);
}
</script>

<template>
  <div class="stack charts">
    <TimeChart
      v-for="(chart, index) in charts"
      :key="chart.name"
      :chart="chart"
      :times="times"
      :marks="index ? NO_MARKS : marks"
      :sync-key="syncKey"
    />
    <div class="across">
      <span v-for="kind in markKinds" :key="kind" class="footnote mr-10">
        <span aria-hidden="true" :style="{ color: `var(${ MARK_LOOKS[kind].colour })` }">{{ MARK_LOOKS[kind].sign }}</span>
        {{ t(`mark.${ kind }`) }}
      </span>
      <DownloadButton class="push" :file-name="fileName" :text="csv" />
    </div>
    <details @toggle="isTableOpen = ($event.target as HTMLDetailsElement).open">
      <summary>{{ t('chart.table') }}</summary>
      <div
        v-if="isTableOpen"
        class="figures"
        tabindex="0"
        role="group"
        :aria-label="t('chart.table')"
      >
        <table>
          <thead>
            <tr>
              <th v-for="heading in headings" :key="heading" scope="col">
                {{ heading }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(time, index) in times" :key="time">
              <th scope="row" class="nowrap">
                {{ formatShortTime(time) }}
              </th>
              <td v-for="{ heading, values } in columns" :key="heading">
                {{ formatFigure(values[index]) }}
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </details>
  </div>
</template>

<style scoped>
/* Six digits each, since the fill of a line appends its opacity. */
.charts {
  --gap-y: 12px;
  --line-0: #1f67db;
  --line-1: #c46a00;
  --line-2: #1a8a5a;
  --line-3: #cf3341;
  --line-4: #8250df;
  --line-5: #0b8c9e;
  --line-6: #c23c93;
  --line-7: #7a7420;
}

.theme-dark .charts {
  --line-0: #6ba6ff;
  --line-1: #f0a73c;
  --line-2: #55c990;
  --line-3: #f8837c;
  --line-4: #b899ff;
  --line-5: #4fd0e0;
  --line-6: #f08bca;
  --line-7: #cfc760;
}

.figures {
  max-height: 320px;
  overflow: auto;
  contain: inline-size;
}

th,
td {
  padding: 2px 12px;
  font-weight: normal;
  text-align: right;
}

thead th {
  position: sticky;
  top: 0;
  background: var(--body-bg);
  font-weight: 600;
}
</style>
