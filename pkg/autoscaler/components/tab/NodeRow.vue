<script setup lang="ts">
import { computed, ref } from 'vue';
import type { NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import type { Cluster } from '../../domain/model/cluster';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import ObjectLink from '../common/ObjectLink.vue';
import TimeAgo from '../common/TimeAgo.vue';
import type { Tone } from '../tones';
import UsageBar from './UsageBar.vue';

const FOLDED_BLOCKERS = 3;
const LOOKS: Record<NodeExplanation['fate'], { tone: Tone; icon: string }> = {
  removing:  { tone: 'warning', icon: 'icon-trash' },
  candidate: { tone: 'info', icon: 'icon-chevron-down' },
  free:      { tone: 'quiet', icon: 'icon-unlock' },
  kept:      { tone: 'quiet', icon: 'icon-lock' },
};

/** Without the pods, requests are unknown, and no reason found is not the same as no reason. */
const props = defineProps<{ cluster: Cluster; explanation: NodeExplanation; hasPods: boolean }>();

const unfolded = ref(false);
const blockers = computed(() => props.explanation.blockers);
const resources = computed(() => (props.explanation.usage.gpu === null ? ['cpu', 'memory'] as const : ['gpu'] as const));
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
        :share="hasPods ? explanation.usage[resource] : null"
        :threshold="explanation.threshold"
      />
    </td>
    <td>
      <span v-if="explanation.fate === 'free' && !(hasPods && explanation.pool)" class="quiet">{{ t('nodes.fateUnknown') }}</span>
      <IconLabel v-else v-bind="LOOKS[explanation.fate]">
        {{ t(`fate.${ explanation.fate }`) }}
      </IconLabel>
      <div v-if="explanation.since" class="quiet">
        <TimeAgo :at="explanation.since" phrase="for" />
      </div>
    </td>
    <td>
      <ul v-if="blockers.length" class="plain-list stack">
        <li v-for="(blocker, index) in unfolded ? blockers : blockers.slice(0, FOLDED_BLOCKERS)" :key="index">
          <ObjectLink v-if="blocker.pod" :cluster="cluster" :object="blocker.pod" />
          {{ t(`blocker.${ blocker.code }.reason`, blocker.values) }}
          <ObjectLink v-if="blocker.budget" :cluster="cluster" :object="blocker.budget" />
          <div v-if="explanation.pool || blocker.code !== 'utilization'" class="quiet">
            {{ t(`blocker.${ blocker.code }.release`, blocker.values) }}
          </div>
        </li>
        <li v-if="blockers.length > FOLDED_BLOCKERS">
          <button type="button" class="link-button" @click="unfolded = !unfolded">
            {{ unfolded ? t('actions.fewer') : t('actions.all', { count: blockers.length }) }}
          </button>
        </li>
      </ul>
      <span v-else-if="hasPods && explanation.pool && explanation.fate !== 'removing'" class="quiet">{{ t('nodes.onlyTimers') }}</span>
    </td>
  </tr>
</template>
