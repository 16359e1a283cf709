<script setup lang="ts">
import { computed } from 'vue';
import type { Rehearsal } from '../../domain/capacity/rehearsal/rehearse';
import { present } from '../../domain/collections';
import { say } from '../../live/wording';
import { editScaling } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ActionButton from '../common/ActionButton.vue';
import IconLabel from '../common/IconLabel.vue';
import MoreDetails from '../common/MoreDetails.vue';
import ObjectLink from '../common/ObjectLink.vue';
import { useTab } from '../tab/useTab';
import { mismatchText, STEP_TONES, verdictOn } from './rehearsalWords';
import RemedyToCopy from './RemedyToCopy.vue';

const MOST_SHOWN = 12;

const props = defineProps<{ rehearsal: Rehearsal }>();

const { cluster, autoscaling } = useTab();
const verdict = computed(() => verdictOn(props.rehearsal));
const pool = computed(() => autoscaling.value.pools.find(({ name }) => name === props.rehearsal.pool));
const heldUp = computed(() => props.rehearsal.steps.flatMap(({ blockers }) => blockers));
const hang = computed(() => props.rehearsal.hang);

const harms = computed(() => {
  const { down, stranded, lost } = props.rehearsal;
  const lostOnly = (what: string) => lost.filter((loss) => loss.what === what);
  const byKind = { stranded, down, pod: lostOnly('pod'), volume: lostOnly('volume'), data: lostOnly('data') };

  return Object.entries(byKind).filter(([, entries]) => entries.length);
});

const notes = computed(() => {
  const { steps, doubts, mayHangOnVolumes } = props.rehearsal;
  const operators = steps.flatMap(({ operator }) => (operator ? t('saving.operator', { ...operator }) : []));

  return [
    ...[...new Set(operators)].map((operator) => t('rehearsal.operator', { operator })),
    ...doubts.map((doubt) => say('doubt', doubt)),
    mayHangOnVolumes && t('rehearsal.volumes'),
    mismatchText(autoscaling.value),
  ].filter(present);
});

const turnOnDraining = (poolId: string) => editScaling({ cluster: cluster.value, poolId, prefill: { [poolId]: { drains: true } } });
</script>

<template>
  <div class="stack boxed toned-edge" :class="`tone-${ verdict.tone }`" :data-testid="TEST_IDS.rehearsal">
    <IconLabel class="headline" :tone="verdict.tone">
      {{ verdict.text }}
    </IconLabel>
    <ol class="plain-list steps">
      <li
        v-for="{ node, outcome } in rehearsal.steps"
        :key="node"
        :class="`tone-${ STEP_TONES[outcome] }`"
        :data-outcome="outcome"
        :title="node"
      >
        <span class="toned bar" aria-hidden="true" />
        <div :class="{ 'visually-hidden': rehearsal.steps.length > MOST_SHOWN }">
          <IconLabel :tone="STEP_TONES[outcome]">
            {{ t('rehearsal.step', { outcome: outcome.replace('-', '_') }) }}
          </IconLabel>
          <div class="footnote wrap">
            {{ node }}
          </div>
        </div>
      </li>
    </ol>
    <p v-for="(blocker, index) in heldUp.slice(0, MOST_SHOWN)" :key="index" class="wrap">
      <ObjectLink v-if="blocker.pod" :object="blocker.pod" /> {{ say('blocker', blocker) }}
      <ObjectLink v-if="blocker.budget" :object="blocker.budget" />
    </p>
    <template v-if="hang">
      <p>{{ rehearsal.release ? say('remedy', rehearsal.release) : t('rehearsal.release', { code: hang.code.replace('-', '_') }) }}</p>
      <RemedyToCopy v-if="rehearsal.release" :remedy="rehearsal.release" />
    </template>
    <div v-if="!rehearsal.procedure.drains" class="across">
      <span class="wrap">{{ t('rehearsal.setting', { inPlace: String(rehearsal.procedure.inPlace) }) }}</span>
      <ActionButton
        v-if="!rehearsal.procedure.inPlace && pool?.address?.drains && !pool.readOnly && !pool.drains"
        @click="turnOnDraining(pool.id)"
      >
        {{ t('rehearsal.turnOn') }}
      </ActionButton>
    </div>
    <div v-for="[kind, entries] in harms" :key="kind" class="across">
      <strong>{{ t('rehearsal.harm', { kind }) }}</strong>
      <ObjectLink v-for="({ workload }, index) in entries.slice(0, MOST_SHOWN)" :key="index" :object="workload" />
      <span v-if="entries.length > MOST_SHOWN">{{ t('forecast.more', { count: entries.length - MOST_SHOWN }) }}</span>
    </div>
    <IconLabel v-for="text in notes" :key="text" tone="info">
      {{ text }}
    </IconLabel>
    <MoreDetails :label="t('forecast.caveats')">
      <template #headline>
        {{ t('rehearsal.extra', rehearsal.extra) }}
      </template>
      <p class="footnote">
        {{ t('rehearsal.limits') }}
      </p>
    </MoreDetails>
  </div>
</template>

<style scoped>
.steps {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 3px;
}

.steps > li {
  position: relative;
  flex: 1 1 8px;
}

.bar {
  display: block;
  height: 12px;
  margin-bottom: 4px;
  border-radius: 2px;
  background: currentColor;
}

[data-outcome='not-reached'] > .bar {
  opacity: 0.3;
}
</style>
