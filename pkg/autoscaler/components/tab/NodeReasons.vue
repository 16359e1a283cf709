<script setup lang="ts">
import { computed, ref } from 'vue';
import { present } from '../../domain/collections';
import type { NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import MoreDetails from '../common/MoreDetails.vue';
import { formatClock } from '../format';
import BlockerItem from './BlockerItem.vue';

/** More pods than a node holds by default. */
const MOST_BLOCKERS = 120;

const props = defineProps<{ explanation: NodeExplanation; folded?: boolean }>();

const blockers = computed(() => (props.explanation.blockers.length ? props.explanation.blockers : props.explanation.overlooked));

/** A page of nodes would otherwise draw thousands of reasons that nobody has asked for. */
const wasOpened = ref(!props.folded);

/** Why a node that can go is still there. */
const delay = computed(() => {
  const { cooldown, goesWithOthers, fate, unneededTime, isHalted } = props.explanation;

  if (isHalted) {
    return t('nodes.onceRunning');
  }
  if (cooldown) {
    return t('nodes.cooldown', { cause: cooldown.cause === 'failure' ? 'failure' : 'other', time: formatClock(cooldown.until) });
  }

  return goesWithOthers || fate === 'candidate' ? t('nodes.onlyTimers', { time: unneededTime }) : t('nodes.notWithOthers');
});
</script>

<template>
  <MoreDetails v-if="blockers.length" :open="!folded" @toggle="wasOpened = true">
    <template #headline>
      {{ [blockers[0].pod?.name, say('blocker', blockers[0]), blockers[0].budget?.name].filter(present).join(' ') }}
      <span v-if="blockers.length > 1" class="quiet"> {{ t('nodes.moreReasons', { count: blockers.length - 1 }) }}</span>
    </template>
    <p v-if="!explanation.blockers.length">
      {{ t('nodes.overlooked') }}
    </p>
    <ul v-if="wasOpened" class="plain-list stack">
      <BlockerItem
        v-for="(blocker, index) in blockers.slice(0, MOST_BLOCKERS)"
        :key="index"
        :blocker="blocker"
        :is-stated="!index && !blocker.pod"
        :advised="!!explanation.pool || blocker.code !== 'utilization'"
      />
    </ul>
  </MoreDetails>
  <div v-else-if="explanation.doubts.length">
    {{ explanation.doubts.map((doubt) => say('doubt', doubt)).join(' ') }}
  </div>
  <span v-else-if="explanation.fate !== 'removing'" class="quiet">{{ delay }}</span>
</template>
