<script setup lang="ts">
import { computed } from 'vue';
import { formatAsks, formatLoss, parseAsks, parseLoss, type Question } from '../../domain/capacity/question';
import { isEqual } from '../../domain/collections';
import { readInventory } from '../../live/reads/inventory';
import { useCapacity } from '../../live/reads/useCapacity';
import { unreadText } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import BrokenPart from '../common/BrokenPart.vue';
import ListState from '../common/ListState.vue';
import NoticeBox from '../common/NoticeBox.vue';
import PageControls from '../common/PageControls.vue';
import { usePaging } from '../common/usePaging';
import { useTab } from '../tab/useTab';
import PoolCapacityCard from './PoolCapacityCard.vue';
import QuestionForm from './QuestionForm.vue';
import SavingsList from './SavingsList.vue';
import WhatIfAnswer from './WhatIfAnswer.vue';

const { cluster, autoscaling, snapshot, query, active, retry } = useTab();

const question = computed({
  get: (): Question => ({ asks: parseAsks(query.whatIf), hpasAtMax: !!query.hpas, loss: parseLoss(query.lost) }),
  set(next) {
    query.whatIf = formatAsks(next.asks);
    query.hpas = next.hpasAtMax ? 'max' : '';
    query.lost = formatLoss(next.loss);
  },
});

const { survey: surveyed, savings, whatIf, unread } = useCapacity(
  () => autoscaling.value,
  () => snapshot.value,
  () => question.value,
  active,
);
const survey = computed(() => surveyed.value.answer);
const { paging, shown, wanted } = usePaging(() => survey.value?.pools ?? [], 6);

/** Without either there is nothing to show. */
const reading = computed(() => {
  const [nodes, pods] = [readInventory(cluster.value, 'nodes'), readInventory(cluster.value, 'pods')];

  return nodes.value ? pods : nodes;
});
</script>

<template>
  <ListState
    :reading="{ ...reading, retry }"
    :error="surveyed.error"
    :busy="!survey && !reading.value?.cutAt"
    :empty="!survey && t('forecastStep.too-large')"
  >
    <div v-if="survey" class="stack sections">
      <NoticeBox v-for="gap in unread.filter(({ part }) => part !== 'pods')" :key="gap.part" color="warning">
        <span class="wrap">{{ unreadText(gap) }}</span>
      </NoticeBox>
      <section class="stack">
        <h2>{{ t('whatIf.title') }}</h2>
        <QuestionForm v-model="question" :survey="survey" />
        <div aria-live="polite">
          <WhatIfAnswer v-if="whatIf?.answer" :answer="whatIf.answer" :is-outdated="!isEqual(whatIf.detail?.question, question)" />
          <BrokenPart v-else-if="whatIf?.error" :error="whatIf.error" />
          <p v-else-if="whatIf" class="quiet">
            {{ t('forecastStep.working') }}
          </p>
        </div>
      </section>
      <section class="stack">
        <h2>{{ t('capacity.title') }}</h2>
        <p class="quiet">
          {{ t('capacity.intro') }}
        </p>
        <div class="cards">
          <PoolCapacityCard v-for="capacity in shown" :key="capacity.pool.id" :capacity="capacity" />
        </div>
        <PageControls :paging="paging" @go="wanted = $event" />
      </section>
      <BrokenPart v-if="savings.error" :error="savings.error" />
      <SavingsList v-else :savings="savings.answer" />
    </div>
  </ListState>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
  gap: 12px;
}
</style>
