<script setup lang="ts">
import { computed, ref } from 'vue';
import type { NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import LinkButton from '../common/LinkButton.vue';
import { formatClock } from '../format';
import BlockerItem from './BlockerItem.vue';

const FOLDED_BLOCKERS = 3;

const props = defineProps<{ explanation: NodeExplanation }>();

const unfolded = ref(false);
const blockers = computed(() => props.explanation.blockers);
const overlooked = computed(() => props.explanation.overlooked);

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
  <ul v-if="blockers.length" class="plain-list stack">
    <BlockerItem
      v-for="(blocker, index) in unfolded ? blockers : blockers.slice(0, FOLDED_BLOCKERS)"
      :key="index"
      :blocker="blocker"
      :advised="!!explanation.pool || blocker.code !== 'utilization'"
    />
    <li v-if="blockers.length > FOLDED_BLOCKERS">
      <LinkButton @click="unfolded = !unfolded">
        {{ unfolded ? t('actions.fewer') : t('actions.all', { count: blockers.length }) }}
      </LinkButton>
    </li>
  </ul>
  <div v-else-if="explanation.doubts.length">
    {{ explanation.doubts.map((doubt) => say('doubt', doubt)).join(' ') }}
  </div>
  <ul v-else-if="overlooked.length" class="plain-list stack">
    <li>{{ t('nodes.overlooked') }}</li>
    <BlockerItem
      v-for="(blocker, index) in overlooked.slice(0, FOLDED_BLOCKERS)"
      :key="index"
      :blocker="blocker"
      advised
    />
  </ul>
  <span v-else-if="explanation.fate !== 'removing'" class="quiet">{{ delay }}</span>
</template>
