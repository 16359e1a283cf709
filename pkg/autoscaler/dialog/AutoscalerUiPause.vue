<script setup lang="ts">
import { until } from '@vueuse/core';
import { computed, ref } from 'vue';
import DialogFrame from '../components/common/DialogFrame.vue';
import IconLabel from '../components/common/IconLabel.vue';
import NoticeBox from '../components/common/NoticeBox.vue';
import TextField from '../components/common/TextField.vue';
import EndField from '../components/editor/EndField.vue';
import { useAcknowledgements } from '../components/editor/useAcknowledgements';
import WarningList from '../components/editor/WarningList.vue';
import type { Tone } from '../components/tones';
import { MAX_REASON } from '../domain/model/notes';
import { pauseCaveats } from '../domain/scaling/pausing';
import { termFault } from '../domain/scaling/temporary';
import { autoscalingOf } from '../live/reads/useAutoscaling';
import { say } from '../live/wording';
import type { PauseRequest } from '../live/writes/actions';
import { type BulkItem, isOutstanding, STEPS, useBulkSwitch } from '../live/writes/useBulkSwitch';
import { serverNow } from '../rancher/api/serverClock';
import { growl } from '../rancher/dashboard/dialogs';
import { t } from '../rancher/dashboard/i18n';
import { TEST_IDS } from '../testIds';

const TONES: Record<BulkItem['step'], Tone> = {
  checking: 'quiet',
  waiting:  'quiet',
  working:  'info',
  done:     'success',
  skipped:  'warning',
  failed:   'error',
};

defineOptions({ inheritAttrs: false });

const props = defineProps<PauseRequest>();
const emit = defineEmits<{ close: [] }>();

const isBulk = props.clusters.length > 1;
const subject = { action: props.action, count: props.clusters.length, cluster: props.clusters[0].name };
const reason = ref(props.rollouts ? t('pause.forRollout') : '');
const end = ref('');
const hasRun = ref(false);
const isWaiting = ref(false);
const { items, running, run } = useBulkSwitch(props.clusters, props.action);

const at = (step: BulkItem['step']) => items.value.filter((item) => item.step === step);
const about = ({ cluster }: BulkItem, text = '') => (isBulk ? t('pause.ofCluster', { cluster: cluster.name, text }) : text);
const driftTexts = (item: BulkItem) => item.drift.map((drift) => about(item, t('pause.drift', { ...drift })));

const endFault = computed(() => end.value && termFault({ at: new Date(serverNow()).toISOString(), until: end.value }));
const outstanding = computed(() => items.value.filter(isOutstanding));
const isChecking = computed(() => at('checking').length > 0);
const counts = computed(() => ({ ...subject, ...Object.fromEntries(STEPS.map((step) => [step, at(step).length])) }));
const acknowledgements = useAcknowledgements(() => outstanding.value.flatMap(driftTexts));
const isAccepted = (item: BulkItem) => driftTexts(item).every((text) => acknowledgements.accepted.has(text));

const caveats = computed(() => outstanding.value.flatMap((item) => {
  const found = props.action === 'pause' ? pauseCaveats(autoscalingOf(item.cluster)) : [];

  return found.map((caveat) => about(item, say('pauseCaveat', caveat)));
}));

const actionLabel = computed(() => {
  if (at('failed').length) {
    return t('reading.retry');
  }

  return outstanding.value.length || isChecking.value || running.value ? t(`actions.${ props.action }`) : undefined;
});

/** Clusters that cannot be switched come first, since they are what the user does not expect. */
const listed = computed(() => [...at('failed'), ...at('skipped'), ...items.value.filter(({ reason }) => !reason)]);

async function submit(): Promise<void> {
  await run({ reason: reason.value.trim() || undefined, until: end.value || undefined, rollouts: props.rollouts }, isAccepted);
  hasRun.value = true;
  const failures = at('failed').map((item) => about(item, item.reason));

  if (at('done').length === items.value.length) {
    growl('success', t('pause.allDone', subject));
    emit('close');
  } else if (isBulk) {
    growl(failures.length ? 'error' : 'success', t('pause.someDone', counts.value), failures.join(' '));
  }
}

/** Enter during the check is not lost: it acts when the check ends, unless that turns up something to confirm. */
async function submitOnceChecked(): Promise<void> {
  isWaiting.value = true;
  await until(isChecking).toBe(false);
  isWaiting.value = false;
  if (outstanding.value.some(isAccepted)) {
    await submit();
  }
}
</script>

<template>
  <DialogFrame
    :title="t('pause.title', subject)"
    :action="actionLabel"
    :busy="running || isWaiting"
    :blocked="!!endFault || (isChecking ? isBulk : !outstanding.some(isAccepted))"
    :error="isBulk ? undefined : at('failed')[0]?.reason"
    @submit="submitOnceChecked"
    @close="emit('close')"
  >
    <NoticeBox
      v-if="!isBulk && at('skipped').length"
      color="warning"
      role="alert"
      :data-testid="TEST_IDS.dialogError"
    >
      <span class="wrap">{{ items[0].reason }} {{ hasRun && reason.trim() ? t('pause.reasonNotSaved') : '' }}</span>
    </NoticeBox>
    <p v-else>
      {{ t('pause.effect', subject) }}
    </p>
    <IconLabel v-for="text in caveats" :key="text" tone="warning">
      {{ text }}
    </IconLabel>
    <WarningList :acknowledgements="acknowledgements" />
    <p v-if="rollouts">
      {{ t('pause.willPrompt') }}
    </p>
    <template v-if="action === 'pause' && (actionLabel || reason)">
      <TextField
        v-model="reason"
        :label="t('pause.reason')"
        :hint="t('pause.reasonHint')"
        :maxlength="MAX_REASON"
      />
      <EndField v-model="end" :label="t('term.untilOptional')" :error="endFault ? say('issue', { code: endFault }) : undefined" />
    </template>
    <template v-if="isBulk">
      <p role="status" :data-testid="TEST_IDS.progress">
        {{ isChecking ? t('pause.checking', counts) : t('pause.progress', counts) }}
      </p>
      <ul class="plain-list stack tight results" tabindex="0" :aria-label="t('pause.results')">
        <li
          v-for="{ cluster, step, reason: text } in listed"
          :key="cluster.id"
          :data-testid="TEST_IDS.bulkResult"
          :data-step="step"
        >
          <IconLabel :tone="TONES[step]">
            {{ cluster.name }} <span class="quiet ml-10">{{ t(`step.${ step }`, { reason: text ?? '' }) }}</span>
          </IconLabel>
        </li>
      </ul>
    </template>
  </DialogFrame>
</template>

<style scoped>
.results {
  max-height: 240px;
  overflow-y: auto;
}
</style>
