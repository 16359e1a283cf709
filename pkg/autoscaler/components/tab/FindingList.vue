<script setup lang="ts">
import { computed } from 'vue';
import type { Fix } from '../../domain/diagnosis/findings/finding';
import { gapTexts } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import FindingItem from './FindingItem.vue';
import { useTab } from './useTab';

defineEmits<{ view: [fix: Fix] }>();

const { answer } = useTab();
const findings = computed(() => answer.value.findings);
const unchecked = computed(() => gapTexts(answer.value.gaps));
</script>

<template>
  <section v-if="findings.length || unchecked.length" class="stack">
    <ul v-if="findings.length" class="plain-list stack" :aria-label="t('tab.needsAttention')">
      <FindingItem
        v-for="finding in findings"
        :key="`${ finding.code }/${ finding.values?.pool }`"
        :finding="finding"
        @view="$emit('view', $event)"
      />
    </ul>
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
