<script setup lang="ts">
import { computed } from 'vue';
import { refDebounced } from '@vueuse/core';
import {
  formatAsks, formatLoss, formatMachine, hasFaults, isEmpty, parseAsks, parseLoss, parseMachine, type Question
} from '../../domain/capacity/question';
import { isEqual } from '../../domain/collections';
import { t } from '../../rancher/dashboard/i18n';
import { useTab } from '../tab/useTab';
import AnswerState from './AnswerState.vue';
import QuestionForm from './QuestionForm.vue';
import RoomTable from './RoomTable.vue';
import { useCapacityAnswer } from './useCapacity';
import WhatIfAnswer from './WhatIfAnswer.vue';

/** With many pods, ranges and offers follow once the question has stood still, so that they hold up no typing. */
const MANY_PODS = 3000;
const STANDING_STILL = 2000;

const { snapshot, query } = useTab();

const question = computed({
  get: (): Question => ({
    asks:      parseAsks(query.whatIf),
    hpasAtMax: !!query.hpas,
    loss:      parseLoss(query.lost),
    machine:   parseMachine(query.machine),
  }),
  set(next) {
    query.whatIf = formatAsks(next.asks);
    query.hpas = next.hpasAtMax ? 'max' : '';
    query.lost = formatLoss(next.loss);
    query.machine = formatMachine(next.machine);
  },
});

const settled = refDebounced(question, STANDING_STILL);
const isAnswerable = computed(() => !isEmpty(question.value) && !hasFaults(question.value));
const isWhole = computed(() => (snapshot.value.pods?.length ?? 0) < MANY_PODS || settled.value === question.value);
const survey = useCapacityAnswer('survey', () => null);
const whatIf = useCapacityAnswer('whatIf', () => (isAnswerable.value ? { question: question.value, isWhole: isWhole.value } : undefined));
</script>

<template>
  <AnswerState v-slot="{ answer: surveyed }" :answered="survey">
    <div class="stack sections">
      <section class="stack" :aria-label="t('topic.whatIf')">
        <QuestionForm v-model="question" :survey="surveyed" />
        <div aria-live="polite">
          <AnswerState v-if="isAnswerable" v-slot="{ answer }" :answered="whatIf">
            <WhatIfAnswer :answer="answer" :question="question" :is-outdated="!isEqual(whatIf.detail?.question, question)" />
          </AnswerState>
        </div>
      </section>
      <RoomTable :pools="surveyed.pools" />
    </div>
  </AnswerState>
</template>
