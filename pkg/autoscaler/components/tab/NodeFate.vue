<script setup lang="ts">
import type { NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import { t } from '../../rancher/dashboard/i18n';
import IconLabel from '../common/IconLabel.vue';
import TimeAgo from '../common/TimeAgo.vue';
import type { Tone } from '../tones';

const LOOKS: Record<NodeExplanation['fate'], { tone: Tone; icon: string }> = {
  removing:  { tone: 'warning', icon: 'icon-trash' },
  candidate: { tone: 'info', icon: 'icon-chevron-down' },
  free:      { tone: 'quiet', icon: 'icon-unlock' },
  kept:      { tone: 'quiet', icon: 'icon-lock' },
  unknown:   { tone: 'quiet', icon: 'icon-question-mark' },
};

defineProps<{ explanation: NodeExplanation }>();
</script>

<template>
  <IconLabel v-bind="LOOKS[explanation.fate]">
    {{ t(`fate.${ explanation.fate }`) }}
    <TimeAgo
      v-if="explanation.since"
      class="quiet nowrap"
      :at="explanation.since"
      phrase="for"
    />
  </IconLabel>
</template>
