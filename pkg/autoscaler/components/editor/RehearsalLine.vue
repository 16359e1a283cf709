<script setup lang="ts">
// The worst verdict on what the form would do to the machines. It has no say in saving.
import { computed } from 'vue';
import { minBy } from '../../domain/collections';
import type { Autoscaling } from '../../domain/state/describe';
import { snapshotOf } from '../../live/reads/snapshot';
import { useAllPods } from '../../live/reads/useAllPods';
import { useAnswer } from '../../live/worker/useAnswer';
import type { FormRollouts } from '../../live/writes/useFormRollouts';
import { t } from '../../rancher/dashboard/i18n';
import { tabLink } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import { mismatchText, verdictOn } from '../capacity/rehearsalWords';
import IconLabel from '../common/IconLabel.vue';

const props = defineProps<{ autoscaling: Autoscaling; rollouts: FormRollouts }>();

const cluster = computed(() => props.autoscaling.facts.cluster);
const { isAnswered } = useAllPods(() => cluster.value, () => true, ['nodes', 'daemonSets', 'machines']);
const answered = useAnswer(cluster.value, 'rehearsals', () =>
  (isAnswered.value ? { autoscaling: props.autoscaling, snapshot: snapshotOf(props.autoscaling), detail: props.rollouts.plans } : null));

const worst = computed(() => minBy(answered.value.answer ?? [], (rehearsal) => verdictOn(rehearsal).rank));
const mismatch = computed(() => mismatchText(props.autoscaling, props.rollouts.version));
const link = computed(() => {
  const { inPlace, drains } = worst.value?.procedure ?? {};
  const query = { topic: 'rehearsal', rehearse: worst.value?.pool ?? '', inPlace: inPlace ? 'true' : '', drain: drains ? 'on' : 'off' };

  return tabLink(cluster.value, `capacity&${ new URLSearchParams(query) }`);
});
</script>

<template>
  <div class="autoscaling-ui beside-save" aria-live="polite" :data-testid="TEST_IDS.rehearsal">
    <IconLabel v-if="worst" :tone="verdictOn(worst).tone">
      {{ verdictOn(worst).text }}
      {{ worst.procedure.inPlace ? '' : t('rehearsal.sameSize') }}
      <router-link :to="link" target="_blank">
        {{ t('rehearsal.open') }}
      </router-link>
    </IconLabel>
    <p v-else class="quiet">
      {{ answered.error ? t('forecastStep.failed', { error: answered.error }) : t('forecastStep.working') }}
    </p>
    <IconLabel v-if="mismatch" tone="warning">
      {{ mismatch }}
    </IconLabel>
  </div>
</template>

<style scoped>
.beside-save {
  /* It gets only what the buttons leave of a footer that does not grow. */
  flex: 1 1 0;
  order: -1;
  align-self: center;
  min-width: 0;
  max-height: 56px;
  overflow-y: auto;
}
</style>
