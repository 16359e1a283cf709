<script setup lang="ts">
import { computed, ref } from 'vue';
import DialogFrame from '../components/common/DialogFrame.vue';
import IconLabel from '../components/common/IconLabel.vue';
import TextField from '../components/common/TextField.vue';
import type { Tone } from '../components/tones';
import type { Cluster } from '../domain/sources/source';
import { pauseCaveats } from '../domain/state/pauseCaveats';
import type { PauseRequest } from '../live/actions';
import { autoscalingOf } from '../live/useAutoscaling';
import { type BulkItem, useBulkSwitch } from '../live/useBulkSwitch';
import { say } from '../live/wording';
import { pause, resume } from '../live/writes';
import { growl, t } from '../rancher/host';
import { TEST_IDS } from '../testIds';

const TONES: Record<BulkItem['step'], Tone> = { checking: 'quiet', waiting: 'quiet', working: 'info', done: 'success', failed: 'error' };
const MAX_REASON = 300;

defineOptions({ inheritAttrs: false });

const props = defineProps<PauseRequest>();
const emit = defineEmits<{ close: [] }>();

const reason = ref(props.rollouts ? t('pause.forRollout') : '');
const { items, running, run } = useBulkSwitch(props.clusters);

const at = (step: BulkItem['step']) => items.value.filter((item) => item.step === step);
const isBulk = props.clusters.length > 1;
const subject = { action: props.action, count: props.clusters.length, cluster: props.clusters[0].name };
const about = (cluster: Cluster, text: string) => (isBulk ? t('pause.ofCluster', { cluster: cluster.name, text }) : text);
const failures = computed(() => at('failed').map(({ cluster, reason: text = '' }) => about(cluster, text)));
const caveats = computed(() => (props.action === 'pause' ? props.clusters : [])
  .flatMap((cluster) => pauseCaveats(autoscalingOf(cluster)).map((caveat) => about(cluster, say('pauseCaveat', caveat)))));

async function submit(): Promise<void> {
  await run((cluster, control) => props.action === 'pause'
    ? pause(cluster, control, { reason: reason.value.trim() || undefined, rollouts: props.rollouts })
    : resume(cluster, control));

  if (!failures.value.length) {
    growl('success', t('pause.allDone', subject));
    emit('close');
  } else if (isBulk) {
    growl('error', t('pause.someDone', { ...subject, done: at('done').length }), failures.value.join(' '));
  }
}
</script>

<template>
  <DialogFrame
    :title="t('pause.title', subject)"
    :action="failures.length ? t('reading.retry') : t(`actions.${ action }`)"
    :busy="running"
    :blocked="at('checking').length > 0"
    :error="isBulk ? undefined : failures[0]"
    @submit="submit"
    @close="emit('close')"
  >
    <p>{{ t('pause.effect', subject) }}</p>
    <IconLabel v-for="text in caveats" :key="text" tone="warning">
      {{ text }}
    </IconLabel>
    <p v-if="rollouts">
      {{ t('pause.willPrompt') }}
    </p>
    <TextField
      v-if="action === 'pause'"
      v-model="reason"
      :label="t('pause.reason')"
      :hint="t('pause.reasonHint')"
      :maxlength="MAX_REASON"
    />
    <template v-if="isBulk">
      <p role="status" :data-testid="TEST_IDS.progress">
        {{ t('pause.progress', { done: at('done').length, failed: failures.length, count: clusters.length }) }}
      </p>
      <ul class="plain-list stack results" tabindex="0" :aria-label="t('pause.results')">
        <li
          v-for="{ cluster, step, reason: text } in items"
          :key="cluster.id"
          :data-testid="TEST_IDS.bulkResult"
          :data-step="step"
        >
          <IconLabel :tone="TONES[step]">
            {{ cluster.name }} <span class="quiet result">{{ text ?? t(`step.${ step }`) }}</span>
          </IconLabel>
        </li>
      </ul>
    </template>
  </DialogFrame>
</template>

<style scoped>
.result {
  margin-left: 8px;
}

.results {
  --gap-y: 4px;
  max-height: 240px;
  overflow-y: auto;
}
</style>
