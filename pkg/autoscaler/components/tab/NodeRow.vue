<script setup lang="ts">
import { computed, ref } from 'vue';
import type { NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import type { Cluster } from '../../domain/model/cluster';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import ObjectLink from '../common/ObjectLink.vue';
import TimeAgo from '../common/TimeAgo.vue';
import { formatClock } from '../format';
import type { Tone } from '../tones';
import BlockerItem from './BlockerItem.vue';
import UsageBar from './UsageBar.vue';

const FOLDED_BLOCKERS = 3;
const LOOKS: Record<NodeExplanation['fate'], { tone: Tone; icon: string }> = {
  removing:  { tone: 'warning', icon: 'icon-trash' },
  candidate: { tone: 'info', icon: 'icon-chevron-down' },
  free:      { tone: 'quiet', icon: 'icon-unlock' },
  kept:      { tone: 'quiet', icon: 'icon-lock' },
  unknown:   { tone: 'quiet', icon: 'icon-question-mark' },
};

const props = defineProps<{ cluster: Cluster; explanation: NodeExplanation }>();

const unfolded = ref(false);
const blockers = computed(() => props.explanation.blockers);
const resources = computed(() => (props.explanation.usage.gpu === null ? ['cpu', 'memory'] as const : ['gpu'] as const));

/** Why a node that can go is still there. */
const delay = computed(() => {
  const { cooldown, goesWithOthers, fate, unneededTime } = props.explanation;

  if (cooldown) {
    return t('nodes.cooldown', { cause: cooldown.cause === 'failure' ? 'failure' : 'other', time: formatClock(cooldown.until) });
  }

  return goesWithOthers || fate === 'candidate' ? t('nodes.onlyTimers', { time: unneededTime }) : t('nodes.notWithOthers');
});
</script>

<template>
  <tr :data-testid="TEST_IDS.node" :data-node="explanation.node" :data-fate="explanation.fate">
    <td>
      <ObjectLink :cluster="cluster" :object="{ kind: 'Node', name: explanation.node }" />
      <div class="quiet">
        {{ explanation.pool?.name ?? t('nodes.noPool') }}
      </div>
    </td>
    <td>
      <UsageBar
        v-for="resource in resources"
        :key="resource"
        :resource="resource"
        :share="explanation.usage[resource]"
        :threshold="explanation.threshold"
      />
    </td>
    <td>
      <IconLabel v-bind="LOOKS[explanation.fate]">
        {{ t(`fate.${ explanation.fate }`) }}
      </IconLabel>
      <div v-if="explanation.since" class="quiet">
        <TimeAgo :at="explanation.since" phrase="for" />
      </div>
    </td>
    <td>
      <ul v-if="blockers.length" class="plain-list stack">
        <BlockerItem
          v-for="(blocker, index) in unfolded ? blockers : blockers.slice(0, FOLDED_BLOCKERS)"
          :key="index"
          :cluster="cluster"
          :blocker="blocker"
          :advised="!!explanation.pool || blocker.code !== 'utilization'"
        />
        <li v-if="blockers.length > FOLDED_BLOCKERS">
          <button type="button" class="link-button" @click="unfolded = !unfolded">
            {{ unfolded ? t('actions.fewer') : t('actions.all', { count: blockers.length }) }}
          </button>
        </li>
      </ul>
      <div v-else-if="explanation.doubts.length">
        {{ explanation.doubts.map((doubt) => say('doubt', doubt)).join(' ') }}
      </div>
      <span v-else-if="explanation.fate !== 'removing'" class="quiet">{{ delay }}</span>
    </td>
  </tr>
</template>
