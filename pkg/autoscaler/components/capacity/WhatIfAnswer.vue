<script setup lang="ts">
import { computed } from 'vue';
import { mayResize, placedCount, stuckCount } from '../../domain/capacity/counts';
import { offerEdit } from '../../domain/capacity/offers';
import type { Question } from '../../domain/capacity/question';
import type { WhatIfAnswer } from '../../domain/capacity/whatIf';
import { present, sum } from '../../domain/collections';
import { say } from '../../live/wording';
import { editScaling } from '../../live/writes/actions';
import { formatList, t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ActionButton from '../common/ActionButton.vue';
import IconLabel from '../common/IconLabel.vue';
import MoreDetails from '../common/MoreDetails.vue';
import PageControls from '../common/PageControls.vue';
import { usePaging } from '../common/usePaging';
import { useTab } from '../tab/useTab';
import type { Tone } from '../tones';
import AnswerPicture from './AnswerPicture.vue';
import { demandText, roomText } from './words';
import WorkloadFate from './WorkloadFate.vue';

const ROOMS_SHOWN = 3;

const props = defineProps<{ answer: WhatIfAnswer; question: Question; isOutdated: boolean }>();

const { cluster } = useTab();
const resized = computed(() => props.answer.pools.filter(mayResize));
const draft = computed(() => offerEdit(props.answer.offers));
const { paging, shown, wanted } = usePaging(() => props.answer.workloads.toSorted((a, b) => stuckCount(b) - stuckCount(a)), 8);

const verdict = computed((): { tone: Tone; text: string } => {
  const { workloads, isPartial } = props.answer;
  const stuck = workloads.flatMap((fate) => fate.stuck);
  const waiting = stuckCount({ stuck: stuck.filter(({ code }) => code !== 'unknown') });
  const nodes = sum(resized.value.map(({ pool, to }) => Math.max((to ?? 0) - (pool.wanted ?? Infinity), 0)));

  if (props.answer.losesControlPlane) {
    return { tone: 'error', text: t('whatIf.noControlPlane') };
  }
  if (waiting) {
    return { tone: 'warning', text: t('whatIf.someWait', { count: waiting }) };
  }
  if (stuck.length || isPartial) {
    return { tone: 'quiet', text: t('whatIf.cannotTell') };
  }

  return { tone: 'success', text: t('whatIf.allFit', { nodes: props.answer.footprints ? 0 : nodes }) };
});

const notes = computed(() => {
  const { caveats, doubts, refused, offers, isLessWithBalancing } = props.answer;
  const waitingNow = placedCount(refused) + stuckCount(refused);

  return [
    isLessWithBalancing && t('offer.balancing', { settable: String(!offers[0].pool.installsAutoscaler) }),
    ...caveats.map((caveat) => say('caveat', caveat)),
    ...doubts.map((doubt) => say('doubt', doubt)),
    waitingNow && t('whatIf.waitingNow', { count: waitingNow, left: stuckCount(refused) }),
  ].filter(present);
});

const offerText = computed(() =>
  t('whatIf.offer', { maximums: formatList(props.answer.offers.map(({ pool, max }) => t('whatIf.maximum', { pool: pool.name, max }))) }));

const offerNotes = computed(() => {
  const { workloads, refused, offers, isLeast } = props.answer;
  const atMax = [...workloads, refused].flatMap(({ stuck }) => stuck).filter(({ code }) => code === 'at-max');

  return [
    demandText(atMax),
    ...offers.slice(0, ROOMS_SHOWN).map(roomText),
    !isLeast && t('offer.maybeLess'),
  ].filter(present).join(' ');
});

function openEditor(): void {
  const [poolId, another] = Object.keys(draft.value ?? {});

  editScaling({ cluster: cluster.value, prefill: draft.value ?? {}, poolId: another ? undefined : poolId, question: props.question });
}
</script>

<template>
  <div
    class="stack boxed toned-edge"
    :class="[`tone-${ verdict.tone }`, { outdated: isOutdated }]"
    :aria-busy="isOutdated"
    :data-testid="TEST_IDS.whatIf"
  >
    <IconLabel class="headline" :tone="verdict.tone">
      {{ t('whatIf.forecast', { verdict: verdict.text }) }}
    </IconLabel>
    <p v-if="answer.losesControlPlane">
      {{ t('whatIf.noQuorum') }}
    </p>
    <template v-else>
      <AnswerPicture :answer="answer" />
      <div v-if="answer.offers.length" class="across">
        <span class="wrap">{{ offerText }}</span>
        <ActionButton v-if="draft" @click="openEditor">
          {{ answer.offers.length > 1 ? t('fix.raise-maximums') : t('whatIf.raise', { max: answer.offers[0].max }) }}
        </ActionButton>
      </div>
      <IconLabel v-for="text in notes" :key="text" tone="info">
        {{ text }}
      </IconLabel>
      <MoreDetails :label="t('whatIf.details')">
        <p v-if="answer.lostNodes">
          {{ t('whatIf.lostNodes', { count: answer.lostNodes }) }}
        </p>
        <ul v-if="shown.length" class="plain-list stack tight">
          <WorkloadFate v-for="(fate, index) in shown" :key="index" :fate="fate" />
        </ul>
        <PageControls :paging="paging" @go="wanted = $event" />
        <p v-if="answer.offers.length" class="quiet wrap">
          {{ offerNotes }}
        </p>
        <p class="footnote">
          {{ t('forecast.limits') }}
        </p>
      </MoreDetails>
    </template>
  </div>
</template>

<style scoped>
/* Only an answer that is slow to be replaced fades, or each keystroke would flicker. */
.outdated {
  opacity: 0.5;
  transition: opacity 0.1s 0.2s;
}
</style>
