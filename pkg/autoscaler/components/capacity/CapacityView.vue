<script setup lang="ts">
import { computed } from 'vue';
import { formatAsks, formatLoss, parseAsks, parseLoss, type Question } from '../../domain/capacity/question';
import type { Snapshot } from '../../domain/model/snapshot';
import { isHalted } from '../../domain/state/assess';
import type { Autoscaling } from '../../domain/state/describe';
import { refreshCluster } from '../../live/polling/thePoller';
import { readInventory } from '../../live/reads/inventory';
import { useCapacity } from '../../live/reads/useCapacity';
import { unreadText } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import ListState from '../common/ListState.vue';
import NoticeBox from '../common/NoticeBox.vue';
import PageControls from '../common/PageControls.vue';
import { usePaging } from '../common/usePaging';
import PoolCapacityCard from './PoolCapacityCard.vue';
import QuestionForm from './QuestionForm.vue';
import SavingsList from './SavingsList.vue';
import WhatIfAnswer from './WhatIfAnswer.vue';

const props = defineProps<{ autoscaling: Autoscaling; snapshot: Snapshot; active: boolean }>();
const asks = defineModel<string>('asks', { required: true });
const hpas = defineModel<string>('hpas', { required: true });
const lost = defineModel<string>('lost', { required: true });

const question = computed({
  get: (): Question => ({ asks: parseAsks(asks.value), hpasAtMax: !!hpas.value, loss: parseLoss(lost.value) }),
  set(next) {
    asks.value = formatAsks(next.asks);
    hpas.value = next.hpasAtMax ? 'max' : '';
    lost.value = formatLoss(next.loss);
  },
});

const cluster = computed(() => props.autoscaling.facts.cluster);
const { survey, savings, answer, unread } = useCapacity(
  () => props.autoscaling,
  () => props.snapshot,
  () => question.value,
  () => props.active,
);
const { paging, shown, wanted } = usePaging(() => survey.value?.pools ?? [], 6);

/** Without either there is nothing to show. */
const reading = computed(() => {
  const [nodes, pods] = [readInventory(cluster.value, 'nodes'), readInventory(cluster.value, 'pods')];

  return nodes.value ? pods : nodes;
});
</script>

<template>
  <ListState
    :reading="reading"
    :busy="!survey && !reading.value?.cutAt"
    :empty="!survey && t('forecastStep.too-large')"
    @retry="refreshCluster(cluster)"
  >
    <div v-if="survey" class="stack sections">
      <NoticeBox v-for="gap in unread.filter(({ part }) => part !== 'pods')" :key="gap.part" color="warning">
        <span class="wrap">{{ unreadText(gap) }}</span>
      </NoticeBox>
      <section class="stack">
        <h2>{{ t('whatIf.title') }}</h2>
        <QuestionForm v-model="question" :survey="survey" />
        <div aria-live="polite">
          <WhatIfAnswer
            v-if="answer"
            :answer="answer"
            :is-outdated="answer.question !== question"
            :is-halted="isHalted(autoscaling)"
          />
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
      <SavingsList :autoscaling="autoscaling" :savings="savings" />
    </div>
  </ListState>
</template>

<style scoped>
.stack.sections {
  gap: 24px;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
  gap: 12px;
}
</style>
