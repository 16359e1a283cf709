<script setup lang="ts">
import { computed } from 'vue';
import type { ThresholdEffect } from '../../domain/capacity/levers/threshold';
import { countOf } from '../../domain/collections';
import { refKey } from '../../domain/kube/pods';
import { editScaling } from '../../live/writes/actions';
import { formatList, t } from '../../rancher/dashboard/i18n';
import LinkButton from '../common/LinkButton.vue';
import MoreDetails from '../common/MoreDetails.vue';
import ObjectLink from '../common/ObjectLink.vue';
import { useTab } from '../tab/useTab';
import ShareBar from './ShareBar.vue';

const MOST_LISTED = 20;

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
    <MoreDetails :label="t('savings.which')">
      <template #headline>
        {{ t('savings.raise', { pools, threshold: String(best.threshold), moved: countOf(best.moved) }) }}
      </template>
      <p v-for="{ workload, count } in best.moved.slice(0, MOST_LISTED)" :key="refKey(workload)">
        {{ t('savings.podsOf', { count }) }} <ObjectLink :object="workload" />
      </p>
      <p v-if="best.moved.length > MOST_LISTED" class="quiet">
        {{ t('savings.podsOf', { count: countOf(best.moved.slice(MOST_LISTED)) }) }} {{ t('savings.others') }}
      </p>
    </MoreDetails>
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
