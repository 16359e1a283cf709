<script setup lang="ts">
import { computed } from 'vue';
import type { Cluster } from '../../domain/model/cluster';
import { useDiagnosis } from '../../live/reads/useDiagnosis';
import { isWorthDiagnosing, useExploredAutoscaling } from '../../live/reads/useExplored';
import { useNodeExplanations } from '../../live/reads/useNodeExplanations';
import { useProtection } from '../../live/writes/useProtection';
import { t } from '../../rancher/dashboard/i18n';
import BrokenPart from '../common/BrokenPart.vue';
import NodeFate from '../tab/NodeFate.vue';
import NodeReasons from '../tab/NodeReasons.vue';
import ProtectButton from '../tab/ProtectButton.vue';
import AnswerFrame from './AnswerFrame.vue';

const props = defineProps<{ cluster: Cluster; name: string }>();

const autoscaling = useExploredAutoscaling(() => props.cluster);
const isActive = () => isWorthDiagnosing(autoscaling.value);
const { snapshot } = useDiagnosis(() => autoscaling.value, isActive);
const { explanations, error } = useNodeExplanations(() => autoscaling.value, () => snapshot.value, isActive);
const protection = useProtection(() => props.cluster, isActive);
const explanation = computed(() => isActive() && explanations.value?.find(({ node }) => node === props.name));
</script>

<template>
  <AnswerFrame
    v-if="explanation"
    :heading="explanation.pool ? t('explorer.node', { pool: explanation.pool.name }) : t('explorer.nodeWithoutPool')"
    :data-fate="explanation.fate"
    :autoscaling="autoscaling"
    view="nodes"
  >
    <NodeFate class="headline" :explanation="explanation" />
    <NodeReasons :explanation="explanation" />
    <div class="across">
      <ProtectButton :explanation="explanation" :protection="protection" />
    </div>
  </AnswerFrame>
  <AnswerFrame
    v-else-if="error"
    :heading="t('explorer.nodeWithoutPool')"
    :autoscaling="autoscaling"
    view="nodes"
  >
    <BrokenPart :error="error" />
  </AnswerFrame>
</template>
