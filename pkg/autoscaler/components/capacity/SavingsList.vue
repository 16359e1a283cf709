<script setup lang="ts">
import { computed } from 'vue';
import { causeKey } from '../../domain/capacity/advice/causes';
import type { Savings } from '../../domain/capacity/savings';
import { present } from '../../domain/collections';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import DataTable from '../common/DataTable.vue';
import IconLabel from '../common/IconLabel.vue';
import PageControls from '../common/PageControls.vue';
import { usePaging } from '../common/usePaging';
import AnswerState from './AnswerState.vue';
import SavingItem from './SavingItem.vue';
import { useCapacityAnswer } from './useCapacity';
import { sizeText } from './words';

const COLUMNS = { frees: '22%', cause: '28%', change: 'auto' };

const answered = useCapacityAnswer('savings', () => null);
const savings = computed(() => answered.value.answer);

const { paging, shown, wanted } = usePaging(() => savings.value?.ranked ?? [], 5);

const summaryOf = ({ together, anyway, undecided }: Savings): string => [
  together.nodes.length && t('savings.together', { size: sizeText(together.nodes.length, together.capacity) }),
  !together.nodes.length && !undecided && t('savings.none'),
  anyway.nodes.length && t('savings.anyway', { count: anyway.nodes.length }),
].filter(present).join(' ');

const notes = computed(() => {
  const { untried, undecided, doubts = [] } = savings.value ?? {};

  return [
    ...doubts.filter(({ code }) => code === 'halted').map((doubt) => say('doubt', doubt)),
    untried && t('savings.untried', { count: untried }),
    undecided && t('savings.undecided', {
      count: undecided,
      why: doubts.filter(({ code }) => code !== 'halted').map((doubt) => say('doubt', doubt)).join(' '),
    }),
  ].filter(present);
});
</script>

<template>
  <section class="stack" :aria-busy="!savings" :data-testid="TEST_IDS.savings">
    <h2>{{ t('savings.title') }}</h2>
    <AnswerState v-slot="{ answer }" :answered="answered">
      <p>{{ summaryOf(answer) }}</p>
    </AnswerState>
    <DataTable v-if="shown.length" :label="t('savings.title')" :columns="COLUMNS">
      <SavingItem v-for="saving in shown" :key="causeKey(saving.cause)" :saving="saving" />
    </DataTable>
    <PageControls :paging="paging" @go="wanted = $event" />
    <IconLabel v-for="text in notes" :key="text" tone="info">
      {{ text }}
    </IconLabel>
    <p v-if="savings?.together.nodes.length" class="footnote">
      {{ t('savings.limits') }}
    </p>
  </section>
</template>
