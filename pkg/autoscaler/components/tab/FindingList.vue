<script setup lang="ts">
import { computed } from 'vue';
import { groupBy } from '../../domain/collections';
import type { Finding, Fix } from '../../domain/diagnosis/findings/finding';
import type { Gap } from '../../live/reads/useDiagnosis';
import { problemText } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import { formatList } from '../format';
import FindingItem from './FindingItem.vue';

const props = defineProps<{ findings: Finding[]; gaps: Gap[] }>();

defineEmits<{ view: [fix: Fix] }>();

const unchecked = computed(() => [...groupBy(props.gaps, ({ problem }) => problem.kind).values()].map((gaps) => t('tab.unchecked', {
  checks:  formatList(gaps.map(({ check }) => t(`check.${ check }`))),
  problem: problemText({ ...gaps[0].problem, detail: [...new Set(gaps.map(({ problem }) => problem.detail))].join(', ') }),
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
