<script setup lang="ts">
import { computed } from 'vue';
import type { NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import type { UseProtectionReturn } from '../../live/writes/useProtection';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import ObjectLink from '../common/ObjectLink.vue';
import NodeFate from './NodeFate.vue';
import NodeReasons from './NodeReasons.vue';
import ProtectButton from './ProtectButton.vue';
import UsageBar from './UsageBar.vue';

const props = defineProps<{ explanation: NodeExplanation; protection: UseProtectionReturn }>();

const resources = computed(() => (props.explanation.usage.gpu === null ? ['cpu', 'memory'] as const : ['gpu'] as const));
</script>

<template>
  <tr :data-testid="TEST_IDS.node" :data-node="explanation.node" :data-fate="explanation.fate">
    <td class="name">
      <ObjectLink :object="{ kind: 'Node', name: explanation.node }" />
      <div class="across below">
        <span class="quiet">{{ explanation.pool?.name ?? t('nodes.noPool') }}</span>
        <ProtectButton as-link :explanation="explanation" :protection="protection" />
      </div>
    </td>
    <td>
      <span v-if="explanation.ready" class="quiet">{{ t('nodes.ready') }}</span>
      <IconLabel v-else tone="error">
        {{ t('nodes.notReady') }}
      </IconLabel>
    </td>
    <td class="usage">
      <UsageBar
        v-for="resource in resources"
        :key="resource"
        :resource="resource"
        :share="explanation.usage[resource]"
        :threshold="explanation.threshold"
      />
    </td>
    <td><NodeFate :explanation="explanation" /></td>
    <td><NodeReasons :explanation="explanation" folded /></td>
  </tr>
</template>

<style scoped>
.across.below {
  row-gap: 0;
}

.name {
  flex-grow: 1;
}

.usage {
  width: 160px;
}
</style>
