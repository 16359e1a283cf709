<script setup lang="ts">
import { computed, watch } from 'vue';
import type { DraftForecast } from '../../domain/capacity/draftForecast';
import type { Question } from '../../domain/capacity/question';
import { present } from '../../domain/collections';
import type { PoolOutcome } from '../../domain/forecast';
import type { PoolReview } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import { useDraftForecast } from '../../live/reads/useDraftForecast';
import { problemText, say } from '../../live/wording';
import { formatList, t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import { resizeText } from '../capacity/words';
import IconLabel from '../common/IconLabel.vue';
import MoreDetails from '../common/MoreDetails.vue';

const NAMED_NODES = 4;

/** Without `reviews` it shows nothing, and keeps the pods that it has read. */
const props = defineProps<{ autoscaling: Autoscaling; reviews: PoolReview[] | null; question?: Question }>();
const emit = defineEmits<{ outcomes: [pools: PoolOutcome[]] }>();

const state = useDraftForecast(() => props.autoscaling, () => props.reviews, props.question);

watch(state, (now) => emit('outcomes', now.step === 'done' ? now.forecast.pools : []));

function removalText(nodes: string[]): string {
  const more = nodes.length - NAMED_NODES;
  const names = more > 1 ? [...nodes.slice(0, NAMED_NODES), t('forecast.more', { count: more })] : nodes;

  return t('forecast.removable', { nodes: formatList(names) });
}

function sentencesOf({ pools, waiting, asked, displaced, isGuessed, removable, doubts }: DraftForecast): string[] {
  return [
    ...pools.length ? pools.map(resizeText) : [t('forecast.noResize')],
    asked.total && t('forecast.asked', { ...asked }),
    waiting.total && t('forecast.waiting', { ...waiting }),
    !isGuessed && displaced.total && displaced.placed === displaced.total && t('forecast.moved', { count: displaced.total }),
    removable.length && removalText(removable),
    ...doubts.map((doubt) => say('doubt', doubt)),
  ].filter(present);
}

function warningsOf({ displaced: { total, placed, unknown }, lost, isGuessed }: DraftForecast): string[] {
  const stranded = total - placed - unknown;

  return [
    stranded && t('forecast.stranded', { count: stranded, total }),
    unknown && t('forecast.mayStrand', { count: unknown }),
    isGuessed && t('forecast.guessed'),
    lost && say('caveat', { code: 'bare-pods', values: { count: lost } }),
  ].filter(present);
}

const waitText = computed(() => t(`forecastStep.${ state.value.step }`, {
  problem: 'problem' in state.value ? problemText(state.value.problem) : '',
  error:   'error' in state.value ? state.value.error : '',
}));
</script>

<template>
  <div
    v-if="reviews"
    class="stack tight"
    aria-live="polite"
    :data-testid="TEST_IDS.forecast"
    :data-step="state.step"
  >
    <template v-if="state.step === 'done'">
      <p class="wrap">
        <strong>{{ t('forecast.label') }}</strong> {{ sentencesOf(state.forecast).join(' ') }}
      </p>
      <IconLabel v-for="text in warningsOf(state.forecast)" :key="text" tone="warning">
        {{ text }}
      </IconLabel>
      <MoreDetails class="footnote" :label="t('forecast.caveats')">
        <p>{{ t('forecast.limits') }}</p>
      </MoreDetails>
    </template>
    <p v-else class="quiet wrap">
      {{ waitText }}
    </p>
  </div>
</template>
