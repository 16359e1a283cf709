<script setup lang="ts">
import { computed } from 'vue';
import { groupBy } from '../../domain/collections';
import type { Fix } from '../../domain/diagnosis/findings/finding';
import { problemText } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import { formatList } from '../format';
import FindingItem from './FindingItem.vue';
import { useTab } from './useTab';

defineEmits<{ view: [fix: Fix] }>();

const { diagnosis, gaps } = useTab();
const findings = computed(() => diagnosis.value.findings);
const gapsByKind = computed(() => groupBy(gaps.value, ({ problem }) => problem.kind));
const unchecked = computed(() => [...gapsByKind.value.values()].map((alike) => t('tab.unchecked', {
  checks:  formatList(alike.map(({ check }) => t(`check.${ check }`))),
  problem: problemText({ ...alike[0].problem, detail: [...new Set(alike.map(({ problem }) => problem.detail))].join(', ') }),
})));
</script>

<template>
  <section v-if="findings.length || gaps.length" class="stack">
    <template v-if="findings.length">
      <h2>{{ t('tab.needsAttention') }}</h2>
      <ul class="plain-list stack">
        <FindingItem
          v-for="finding in findings"
          :key="`${ finding.code }/${ finding.values?.pool }`"
          :finding="finding"
          @view="$emit('view', $event)"
        />
      </ul>
    </template>
    <IconLabel
      v-for="text in unchecked"
      :key="text"
      class="quiet"
      tone="quiet"
      icon="icon-info-circle"
      :data-testid="TEST_IDS.unchecked"
    >
      {{ text }}
    </IconLabel>
  </section>
</template>
