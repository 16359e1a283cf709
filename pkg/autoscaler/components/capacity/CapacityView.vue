<script setup lang="ts">
import { computed } from 'vue';
import { readInventory } from '../../live/reads/inventory';
import { unreadText } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import ListState from '../common/ListState.vue';
import NoticeBox from '../common/NoticeBox.vue';
import { useTab } from '../tab/useTab';
import RehearsalTopic from './RehearsalTopic.vue';
import SavingsList from './SavingsList.vue';
import SpareTopic from './SpareTopic.vue';
import { provideCapacity } from './useCapacity';
import WhatIfTopic from './WhatIfTopic.vue';

const TOPICS = { whatIf: WhatIfTopic, rehearsal: RehearsalTopic, spare: SpareTopic, savings: SavingsList };

type Topic = keyof typeof TOPICS;

const { cluster, query, retry } = useTab();
const { isWhole, isAnswered, unread } = provideCapacity();

const topic = computed(() => (Object.hasOwn(TOPICS, query.topic) ? query.topic as Topic : 'whatIf'));

/** Without either there is nothing to show. */
const reading = computed(() => {
  const [nodes, pods] = [readInventory(cluster.value, 'nodes'), readInventory(cluster.value, 'pods')];

  return nodes.value ? pods : nodes;
});
</script>

<template>
  <div class="stack loose">
    <div class="topics" role="group" :aria-label="t('view.capacity')">
      <button
        v-for="(_, name) in TOPICS"
        :key="name"
        type="button"
        class="bare"
        :aria-pressed="name === topic"
        @click="query.topic = name === 'whatIf' ? '' : name"
      >
        {{ t(`topic.${ name }`) }}
      </button>
    </div>
    <ListState :reading="{ ...reading, retry }" :busy="!isAnswered" :empty="!isWhole && t('forecastStep.too-large')">
      <NoticeBox v-for="gap in unread.filter(({ part }) => part !== 'pods')" :key="gap.part" color="warning">
        <span class="wrap">{{ unreadText(gap) }}</span>
      </NoticeBox>
      <component :is="TOPICS[topic]" />
    </ListState>
  </div>
</template>

<style scoped>
.topics {
  display: flex;
  flex-wrap: wrap;
  width: fit-content;
  border: 1px solid var(--input-border);
  border-radius: var(--border-radius);
}

.topics > button {
  min-height: 30px;
  padding: 0 16px;
  border-radius: 3px;
}

.topics > [aria-pressed='true'] {
  background: color-mix(in srgb, var(--link) 18%, transparent);
  font-weight: 600;
}
</style>
