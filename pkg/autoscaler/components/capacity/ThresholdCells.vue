<script setup lang="ts">
import { computed } from 'vue';
import type { ThresholdEffect } from '../../domain/capacity/levers/threshold';
import { editScaling } from '../../live/writes/actions';
import { formatList, t } from '../../rancher/dashboard/i18n';
import LinkButton from '../common/LinkButton.vue';
import { useTab } from '../tab/useTab';
import ShareBar from './ShareBar.vue';

const props = defineProps<{ effects: ThresholdEffect[]; best: ThresholdEffect }>();

const { cluster } = useTab();
const pools = computed(() => formatList(props.best.shrunk.map(({ name }) => `“${ name }”`)));

function openEditor({ threshold, shrunk }: ThresholdEffect): void {
  editScaling({ cluster: cluster.value, prefill: Object.fromEntries(shrunk.map(({ id }) => [id, { threshold: String(threshold) }])) });
}
</script>

<template>
  <td>
    {{ t('savings.threshold') }}
    <div v-for="{ threshold, nodes } in effects" :key="threshold" class="chart footnote">
      <span>{{ threshold }}</span>
      <ShareBar :parts="[{ look: 'solid', amount: nodes }, { look: 'open', amount: best.nodes - nodes }]" />
      <span>{{ t('savings.nodes', { nodes }) }}</span>
    </div>
  </td>
  <td>
    <p>{{ t('savings.raise', { pools, threshold: String(best.threshold), moved: best.moved }) }}</p>
    <LinkButton v-if="best.shrunk.every(({ readOnly }) => !readOnly)" @click="openEditor(best)">
      {{ t('savings.tune') }}
    </LinkButton>
  </td>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template-columns: 20px 1fr 60px;
  align-items: center;
  gap: 8px;
}
</style>
