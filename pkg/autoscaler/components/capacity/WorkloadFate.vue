<script setup lang="ts">
import { computed } from 'vue';
import { stuckCount } from '../../domain/capacity/counts';
import type { WorkloadFate } from '../../domain/capacity/whatIf';
import { countOf, groupBy, present } from '../../domain/collections';
import { formatList, t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ObjectLink from '../common/ObjectLink.vue';
import PoolFitItem from '../tab/PoolFitItem.vue';
import { requestsText } from './words';

const props = defineProps<{ fate: WorkloadFate }>();

const reasons = computed(() => [...groupBy(props.fate.stuck, ({ code }) => code)].map(([code, stuck]) => ({
  code,
  count:   stuckCount({ stuck }),
  nearest: code === 'never-fits' || code === 'undeclared' ? stuck[0].nearest : undefined,
})));

const summary = computed(() => {
  const { running, fit, onNewNodes } = props.fate;
  const unknown = reasons.value.find(({ code }) => code === 'unknown')?.count ?? 0;
  const waiting = stuckCount(props.fate) - unknown;
  const pools = formatList(onNewNodes.map(({ pool }) => (pool ? `“${ pool.name }”` : t('whatIf.somePool'))));

  return formatList([
    (running + fit || !(onNewNodes.length + stuckCount(props.fate))) && t('whatIf.fit', { count: running + fit }),
    onNewNodes.length && t('whatIf.onNewNodes', { count: countOf(onNewNodes), pools }),
    waiting && t('whatIf.waiting', { count: waiting }),
    unknown && t('whatIf.unknown', { count: unknown }),
  ].filter(present));
});
</script>

<template>
  <li class="wrap" :data-testid="TEST_IDS.fate">
    <ObjectLink v-if="fate.workload" :object="fate.workload" />
    <span v-else-if="fate.requests">{{ requestsText(fate.requests) }}</span>: {{ summary }}.
    <template v-for="{ code, count, nearest } in reasons" :key="code">
      <span v-if="code !== 'unknown'" class="quiet">{{ t(`verdict.${ code }`) }}{{ reasons.length > 1 ? ` (${ count })` : '' }}. </span>
      <PoolFitItem v-if="nearest" class="footnote ml-20" :fit="nearest" />
    </template>
  </li>
</template>
