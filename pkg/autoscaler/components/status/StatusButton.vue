<script setup lang="ts">
// A cluster's state, polled while it is on screen, that opens into a card.
import { useElementVisibility } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { sum } from '../../domain/collections';
import type { Cluster } from '../../domain/model/cluster';
import { answerOf } from '../../live/reads/answer';
import { useAutoscaling } from '../../live/reads/useAutoscaling';
import { provideCluster } from '../../live/reads/useCluster';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import TimeAgo from '../common/TimeAgo.vue';
import StateBadge from './StateBadge.vue';
import StatusCard from './StatusCard.vue';
import { usePopover } from './usePopover';
import WaitingPods from './WaitingPods.vue';
import '../styles.scss';

const props = defineProps<{ cluster: Cluster; stateTestId?: string }>();

provideCluster(() => props.cluster);

const trigger = useTemplateRef('trigger');
const { isOpen, enter, leave, toggle, close } = usePopover(trigger, useTemplateRef('card'));
const onScreen = useElementVisibility(trigger);
const whileClosed = () => (onScreen.value ? 'visible' : null);
const attention = () => (isOpen.value ? 'open' : whileClosed());
const autoscaling = useAutoscaling(() => props.cluster, attention);

/** No bounds and no readable report: nothing to draw the eye to, whatever else went wrong. */
const isQuiet = computed(() => !autoscaling.value.configured && !autoscaling.value.report && autoscaling.value.state !== 'karpenter');
const answer = computed(() => answerOf(autoscaling.value));

watch(onScreen, (isVisible) => isVisible || close());

const outdatedAt = computed(() => {
  const { state, report, problem, facts } = autoscaling.value;

  return state === 'stale' ? report?.time : problem && facts.status.readAt;
});

const figures = computed(() => {
  const { state, pools } = autoscaling.value;
  const total = (field: 'ready' | 'wanted' | 'min' | 'max') =>
    sum(pools.filter(({ autoscaled }) => autoscaled).map((pool) => pool[field] ?? 0));

  if (state === 'scaling-up' && total('wanted') > total('ready')) {
    return `${ total('ready') } → ${ total('wanted') }`;
  }

  return ['no-access', 'unreachable', 'unreadable'].includes(state) && total('max') ? `${ total('min') }–${ total('max') }` : '';
});
</script>

<template>
  <span class="autoscaling-ui">
    <button
      ref="trigger"
      type="button"
      class="bare trigger"
      aria-haspopup="dialog"
      :aria-expanded="isOpen"
      @click.stop="toggle"
      @mouseenter="enter"
      @mouseleave="leave"
    >
      <span class="visually-hidden">{{ t('popover.label', { cluster: cluster.name }) }}</span>
      <span
        v-if="isQuiet"
        class="quiet dash"
        :data-testid="stateTestId"
        :data-state="autoscaling.state"
      >
        <span aria-hidden="true">—</span>
        <span class="visually-hidden">{{ t(`state.${ autoscaling.state }.label`) }}</span>
      </span>
      <template v-else>
        <StateBadge class="nowrap" :answer="answer" :data-testid="stateTestId" />
        <span v-if="figures" class="quiet nowrap">{{ figures }}</span>
        <span v-if="outdatedAt" class="quiet nowrap"><TimeAgo :at="outdatedAt" phrase="old" /></span>
        <WaitingPods v-if="autoscaling.waiting" class="quiet" :waiting="autoscaling.waiting" />
        <IconLabel
          v-if="autoscaling.resumeDue"
          class="prompt"
          tone="info"
          icon="icon-play"
        >{{ t('pause.resumePrompt') }}</IconLabel>
      </template>
    </button>
    <Teleport v-if="isOpen" to="body">
      <div
        ref="card"
        class="autoscaling-ui card"
        role="dialog"
        tabindex="-1"
        :aria-label="t('popover.label', { cluster: cluster.name })"
        :data-testid="TEST_IDS.popover"
        @mouseenter="enter"
        @mouseleave="leave"
      >
        <div class="quiet wrap mb-5">
          {{ cluster.name }}
        </div>
        <StatusCard :answer="answer" @leave="close" />
      </div>
    </Teleport>
  </span>
</template>

<style scoped>
.trigger {
  position: relative;
  flex-wrap: wrap;
  gap: 0 8px;
  min-width: 24px;
}

.trigger:hover [data-state]:not(.dash) :deep(span) {
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}

.prompt {
  flex-basis: 100%;
  font-size: 12px;
}

.card {
  position: fixed;
  top: 0;
  left: 0;
  z-index: 52;
  width: 460px;
  max-width: calc(100vw - 16px);
  max-height: calc(100vh - 16px);
  padding: 16px;
  overflow-y: auto;
  border: 1px solid var(--input-border);
  border-radius: 8px;
  outline: 0;
  background: var(--popover-bg);
  box-shadow: 0 6px 24px rgb(0 0 0 / 20%);
  color: var(--body-text);
}
</style>
