<script setup lang="ts">
// A what-if's answer at a glance: where the pods go, and how far each pool grows towards its maximum.
import { computed } from 'vue';
import { mayResize } from '../../domain/capacity/counts';
import type { WhatIfAnswer } from '../../domain/capacity/whatIf';
import { countOf, median, partition, sum } from '../../domain/collections';
import type { PoolOutcome } from '../../domain/forecast';
import { arrivalsIn } from '../../domain/history/recent';
import { t } from '../../rancher/dashboard/i18n';
import { formatDuration } from '../format';
import { useTab } from '../tab/useTab';
import ShareBar from './ShareBar.vue';
import { growthText, sizeText } from './words';
const MOST_POOLS = 8;

const props = defineProps<{ answer: WhatIfAnswer }>();

const { snapshot, autoscaling } = useTab();

const pods = computed(() => {
  const { workloads } = props.answer;
  const [unknown, waiting] = partition(workloads.flatMap(({ stuck }) => stuck), ({ code }) => code === 'unknown');
  const took = median(arrivalsIn(snapshot.value, autoscaling.value.pools).map((arrival) => arrival.took));
  const parts = [
    { look: 'solid', amount: sum(workloads.map(({ running, fit }) => running + fit)), kind: 'atOnce' },
    { look: 'light', amount: countOf(workloads.flatMap(({ onNewNodes }) => onNewNodes)), kind: took ? 'timed' : 'later' },
    { look: 'warning', amount: countOf(waiting), kind: 'wait' },
    { look: 'unknown', amount: countOf(unknown), kind: 'unknown' },
  ] as const;

  return parts.filter(({ amount }) => amount).map((part) =>
    ({ ...part, text: t('whatIf.share', { kind: part.kind, count: part.amount, time: formatDuration(took ?? 0) }) }));
});

const footprints = computed(() => {
  const { today, then } = props.answer.footprints ?? {};

  return today && then ? [{ name: t('whatIf.today'), size: today }, { name: t('columns.then'), size: then }] : [];
});
const mostCores = computed(() => Math.max(...footprints.value.map(({ size }) => size.cpu)));

const resized = computed(() => props.answer.pools.filter(mayResize));

function growthOf({ pool: { wanted, max }, to }: PoolOutcome) {
  const [from, then] = [wanted ?? 0, to ?? wanted ?? 0];

  return [
    { look: 'solid', amount: Math.min(from, then) },
    { look: then > from ? 'light' : 'unknown', amount: Math.abs(then - from) },
    { look: 'open', amount: (max ?? 0) - Math.max(from, then) },
  ] as const;
}
</script>

<template>
  <div class="picture">
    <template v-if="pods.length">
      <span>{{ t('whatIf.pods') }}</span>
      <ShareBar class="pods" :parts="pods" />
      <strong>{{ pods.map(({ text }) => text).join(' · ') }}</strong>
    </template>
    <template v-for="{ name, size } in footprints" :key="name">
      <span>{{ name }}</span>
      <ShareBar :parts="[{ look: 'solid', amount: size.cpu }, { look: 'open', amount: mostCores - size.cpu }]" />
      <strong>{{ sizeText(size.nodes, size) }}</strong>
    </template>
    <template v-for="outcome in resized.slice(0, MOST_POOLS)" :key="outcome.pool.id">
      <span class="wrap">{{ outcome.pool.name }}</span>
      <ShareBar :parts="[...growthOf(outcome)]" />
      <span>{{ growthText(outcome) }}</span>
    </template>
    <span v-if="resized.length > MOST_POOLS" class="quiet">{{ t('pool.more', { count: resized.length - MOST_POOLS }) }}</span>
  </div>
</template>

<style scoped>
.picture {
  display: grid;
  grid-template-columns: fit-content(20%) minmax(80px, 1fr) minmax(0, 1fr);
  align-items: center;
  gap: 4px 16px;
}

.pods {
  --bar-height: 18px;
}
</style>
