<script setup lang="ts">
import { computed } from 'vue';
import { present } from '../../domain/collections';
import { problemText, say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import BrokenPart from '../common/BrokenPart.vue';
import CheckField from '../common/CheckField.vue';
import DataTable from '../common/DataTable.vue';
import IconLabel from '../common/IconLabel.vue';
import LinkButton from '../common/LinkButton.vue';
import PageControls from '../common/PageControls.vue';
import { usePaging } from '../common/usePaging';
import { useTab } from '../tab/useTab';
import CauseCells from './CauseCells.vue';
import RequestCells from './RequestCells.vue';
import ThresholdCells from './ThresholdCells.vue';
import { type SavingRow, useSavings } from './useSavings';
import { sizeText } from './words';

const COLUMNS = { frees: '24%', cause: '26%', change: 'auto' };

const { query } = useTab();
const { usage, savings, thresholds, oversized, rows, ticked, together, tick } = useSavings();
const { paging, shown, wanted } = usePaging(() => rows.value, 6);

const error = computed(() => [savings, thresholds, oversized, together].map(({ value }) => value.error).find(present));
const isBusy = computed(() => !savings.value.answer || !thresholds.value.answer);

const summary = computed(() => {
  const { together: all, undecided } = savings.value.answer ?? {};

  if (isBusy.value) {
    return t('forecastStep.working');
  }
  if (rows.value.length) {
    return t('savings.each');
  }

  return all?.nodes.length ? t('savings.together', { size: sizeText(all.nodes.length, all.capacity) }) : !undecided && t('savings.none');
});

/** An operator may keep some of its nodes, whatever its setting. */
function freedText({ nodes, saving }: SavingRow): string {
  const size = saving ? sizeText(nodes, saving.capacity) : t('savings.nodes', { nodes });

  return saving?.cause.kind === 'operator' ? t('savings.atMost', { size }) : size;
}

function usageText(): string | false {
  const { value, problem } = usage.value;

  if (problem) {
    return t('savings.noUsage', { problem: problemText(problem) });
  }

  return value && oversized.value.answer ? t('savings.compared', { pods: Object.keys(value).length }) : t('forecastStep.working');
}

const notes = computed(() => {
  const { untried, undecided, anyway, doubts = [] } = savings.value.answer ?? {};
  const why = doubts.filter(({ code }) => code !== 'halted').map((doubt) => say('doubt', doubt)).join(' ');

  return [
    ...doubts.filter(({ code }) => code === 'halted').map((doubt) => say('doubt', doubt)),
    anyway?.nodes.length && t('savings.anyway', { count: anyway.nodes.length }),
    untried && t('savings.untried', { count: untried }),
    undecided && t('savings.undecided', { count: undecided, why }),
    query.usage && usageText(),
  ].filter(present);
});
</script>

<template>
  <section
    class="stack"
    :aria-label="t('savings.title')"
    :aria-busy="isBusy"
    :data-testid="TEST_IDS.savings"
  >
    <BrokenPart v-if="error" :error="error" />
    <div v-else class="across" aria-live="polite">
      <strong v-if="ticked.length > 1 && together.answer !== null" :data-testid="TEST_IDS.together">
        {{ t('savings.ticked', { count: ticked.length, nodes: together.answer }) }}
      </strong>
      <span v-else-if="summary">{{ summary }}</span>
      <LinkButton v-if="!query.usage" class="push" @click="query.usage = 'true'">
        {{ t('savings.compare') }}
      </LinkButton>
    </div>
    <DataTable
      v-if="shown.length"
      :label="t('savings.title')"
      :columns="COLUMNS"
      stacks
    >
      <tr
        v-for="row in shown"
        :key="row.key"
        :data-testid="TEST_IDS.saving"
        :data-cause="row.saving?.cause.kind ?? row.key.split(' ')[0]"
        :data-remedy="row.saving?.remedy.code"
      >
        <td :title="row.saving?.nodes.join(', ')">
          <CheckField :model-value="ticked.includes(row)" :label="freedText(row)" @update:model-value="tick(row, $event)" />
        </td>
        <CauseCells v-if="row.saving" :saving="row.saving" />
        <ThresholdCells v-if="row.threshold" :best="row.threshold" :effects="thresholds.answer ?? []" />
        <RequestCells v-if="row.oversized" :oversized="row.oversized" />
      </tr>
    </DataTable>
    <PageControls :paging="paging" @go="wanted = $event" />
    <IconLabel v-for="text in notes" :key="text" tone="info">
      {{ text }}
    </IconLabel>
    <p v-if="rows.length" class="footnote">
      {{ t('savings.limits') }}
    </p>
  </section>
</template>
