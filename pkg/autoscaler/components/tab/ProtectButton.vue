<script setup lang="ts">
import { computed } from 'vue';
import type { NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import type { UseProtectionReturn } from '../../live/writes/useProtection';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ActionButton from '../common/ActionButton.vue';
import LinkButton from '../common/LinkButton.vue';

const props = defineProps<{ explanation: NodeExplanation; protection: UseProtectionReturn; asLink?: boolean }>();

const isOffered = computed(() => {
  const { isProtected, fate, blockers } = props.explanation;
  const mayBeRemoved = fate !== 'removing' && !blockers.some(({ code }) => code === 'not-autoscaled');

  return props.protection.mayProtect.value && (isProtected || mayBeRemoved);
});

function toggle({ detail: clicks }: MouseEvent): void {
  // The first click of two may already have reversed the button.
  if (clicks < 2) {
    props.protection.protect(props.explanation.node, !props.explanation.isProtected);
  }
}
</script>

<template>
  <component
    :is="asLink ? LinkButton : ActionButton"
    v-if="isOffered"
    class="protect"
    :aria-busy="protection.saving.value === explanation.node"
    :data-testid="TEST_IDS.protect"
    @click="toggle"
  >
    {{ explanation.isProtected ? t('protection.release') : t('protection.protect') }}
  </component>
</template>

<style scoped>
.protect {
  white-space: normal;
}
</style>
