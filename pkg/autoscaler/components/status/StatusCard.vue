<script setup lang="ts">
import { computed } from 'vue';
import { ACTIVITIES } from '../../domain/autoscaler/activity';
import type { ClusterAnswer } from '../../domain/diagnosis/answer';
import { troubleInPlaceOfState } from '../../domain/fleet/fleet';
import { gapTexts } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { tabLink } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import RangeBar from '../common/RangeBar.vue';
import TimeAgo from '../common/TimeAgo.vue';
import ClusterActions from './ClusterActions.vue';
import { backoffReason, nodeCounts, poolCounts } from './poolWords';
import StateBadge from './StateBadge.vue';
import StateExplanation from './StateExplanation.vue';
import WaitingPods from './WaitingPods.vue';

const MAX_POOLS = 6;

const props = defineProps<{ answer: ClusterAnswer }>();

defineEmits<{ leave: [] }>();

const autoscaling = computed(() => props.answer.autoscaling);
const finding = computed(() => props.answer.findings.at(0));
// The worst first, so that those left out are the quiet ones.
const pools = computed(() => autoscaling.value.pools.filter(({ autoscaled }) => autoscaled)
  .sort((a, b) => ACTIVITIES.indexOf(a.activity ?? 'steady') - ACTIVITIES.indexOf(b.activity ?? 'steady')));
</script>

<template>
  <div class="stack">
    <div class="across">
      <StateBadge class="headline heading" :answer="answer" />
      <span class="across push"><ClusterActions :autoscaling="autoscaling" @dialog="$emit('leave')" /></span>
    </div>
    <StateExplanation v-if="!troubleInPlaceOfState(answer)" class="quiet" :autoscaling="autoscaling" />
    <IconLabel v-if="autoscaling.waiting" tone="warning">
      <WaitingPods :waiting="autoscaling.waiting" />
    </IconLabel>
    <IconLabel v-if="finding && finding.code !== 'backoff'" :tone="finding.severity">
      {{ t(`finding.${ finding.code }.title`, finding.values) }}
    </IconLabel>

    <p v-for="text in autoscaling.report ? gapTexts(answer.gaps) : []" :key="text" class="footnote wrap">
      {{ text }}
    </p>
    <ul v-if="pools.length" class="plain-list pools">
      <li v-for="pool in pools.slice(0, MAX_POOLS)" :key="pool.id" :data-testid="TEST_IDS.pool">
        <span class="wrap">{{ pool.name }}</span>
        <RangeBar :pool="pool" />
        <span class="nowrap quiet">{{ poolCounts(pool) }}</span>
        <IconLabel
          v-if="pool.activity === 'backoff'"
          class="whole-row"
          tone="error"
          icon="icon-warning"
        >
          {{ t('pool.backoff', { reason: backoffReason(pool) ?? t('pool.noReason') }) }}
        </IconLabel>
      </li>
      <li v-if="pools.length > MAX_POOLS">
        <span class="whole-row quiet">{{ t('pool.more', { count: pools.length - MAX_POOLS }) }}</span>
      </li>
    </ul>

    <div class="across">
      <span v-if="autoscaling.report" class="footnote foot">
        <span>{{ nodeCounts(autoscaling.report.health) }}</span>
        <TimeAgo :at="autoscaling.report.time" phrase="reported" />
      </span>
      <router-link class="push" :to="tabLink(autoscaling.facts.cluster)" @click="$emit('leave')">
        {{ t('actions.details') }}
      </router-link>
    </div>
  </div>
</template>

<style scoped>
.heading {
  font-size: 16px;
}

.pools {
  display: grid;
  grid-template-columns: fit-content(34%) 1fr auto;
  align-items: center;
  gap: 8px 12px;
  padding: 12px 0 !important;
  border-block: 1px solid var(--border);
}

.pools li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  row-gap: 2px;
}

.whole-row {
  grid-column: 1 / -1;
  font-size: 13px;
}

.foot {
  display: flex;
  flex: 1;
  flex-direction: column;
}
</style>
