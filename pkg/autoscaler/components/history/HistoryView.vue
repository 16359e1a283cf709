<script setup lang="ts">
import { computed } from 'vue';
import type { Diagnosis } from '../../domain/diagnosis/diagnose';
import type { Shortcoming } from '../../domain/history/metrics';
import { RANGE_NAMES, timesIn } from '../../domain/history/ranges';
import { lastHour, marksOf } from '../../domain/history/recent';
import type { Snapshot } from '../../domain/model/snapshot';
import { isDenied } from '../../domain/reading';
import type { Autoscaling } from '../../domain/state/describe';
import { refreshCluster } from '../../live/polling/thePoller';
import { useMetrics } from '../../live/reads/useMetrics';
import { usePrometheus } from '../../live/reads/usePrometheus';
import { problemText, say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ListState from '../common/ListState.vue';
import NoticeBox from '../common/NoticeBox.vue';
import ReadFailure from '../common/ReadFailure.vue';
import ArrivalTimes from './ArrivalTimes.vue';
import BoundsEvidence from './BoundsEvidence.vue';
import { chartsOfEvents, chartsOfMetrics } from './charts';
import ChartStack from './ChartStack.vue';
import ServerChoice from './ServerChoice.vue';

const props = defineProps<{ autoscaling: Autoscaling; snapshot: Snapshot; diagnosis: Diagnosis; active: boolean }>();
const chosenRange = defineModel<string>('range', { required: true });
const chosenServer = defineModel<string>('server', { required: true });

const cluster = computed(() => props.autoscaling.facts.cluster);
const range = computed(() => RANGE_NAMES.find((name) => name === chosenRange.value) ?? '1d');
const { servers, server } = usePrometheus(() => cluster.value, () => chosenServer.value, () => props.active);
const metrics = useMetrics(() => props.autoscaling, () => server.value, () => range.value, () => props.active);
const marks = computed(() => marksOf(props.diagnosis.events, props.autoscaling));
const charts = computed(() => (metrics.value.value ? chartsOfMetrics(metrics.value.value, props.autoscaling) : []));

/** Why there are no metrics at all. Null while there are, or may yet be. */
const obstacle = computed(() => {
  const { value: found, problem } = servers.value;
  const failure = metrics.value.value ? undefined : metrics.value.problem;

  if (server.value) {
    const values = failure && { server: server.value.id, problem: problemText(failure), denied: String(isDenied(failure)) };

    return values ? t('metrics.failed', values) : null;
  }
  if (found) {
    return found.onlyNamespace ? t('metrics.noneIn', { namespace: found.onlyNamespace }) : t('metrics.none');
  }

  return problem ? t('metrics.unsearched', { problem: problemText(problem) }) : null;
});

const recent = computed(() => {
  const { autoscaling, snapshot, diagnosis } = props;
  const period = lastHour(Date.parse(snapshot.recordedAt));
  const events = snapshot.events && !snapshot.reads?.events?.onlyNamespace ? diagnosis.events : null;

  return { times: timesIn(period), charts: chartsOfEvents(period, autoscaling.pools, diagnosis.histories, events) };
});

const shortcomingText = ({ code, values, problem }: Shortcoming) =>
  say('shortcoming', { code, values: { ...values, problem: problem ? problemText(problem) : '' } });
</script>

<template>
  <div class="stack history" :data-testid="TEST_IDS.historyView">
    <div v-if="server" class="across">
      <select :value="range" :aria-label="t('metrics.range')" @change="chosenRange = ($event.target as HTMLSelectElement).value">
        <option v-for="name in RANGE_NAMES" :key="name" :value="name">
          {{ t(`range.${ name }`) }}
        </option>
      </select>
      <ServerChoice :servers="servers.value?.items ?? []" :server="server" @choose="chosenServer = $event" />
    </div>
    <NoticeBox v-if="obstacle" :color="server ? 'warning' : 'info'" role="status">
      <span class="wrap">{{ obstacle }}</span>
      <button
        v-if="cluster.ready"
        type="button"
        class="link-button push nowrap"
        @click="refreshCluster(cluster)"
      >
        {{ t('reading.retry') }}
      </button>
    </NoticeBox>
    <template v-else-if="metrics.value">
      <ReadFailure
        v-if="metrics.problem"
        :problem="metrics.problem"
        :read-at="metrics.readAt"
        @retry="refreshCluster(cluster)"
      />
      <NoticeBox
        v-for="(shortcoming, index) in metrics.value.shortcomings"
        :key="index"
        :color="shortcoming.code === 'refused' || shortcoming.code === 'missing' ? 'warning' : 'info'"
      >
        <span class="wrap">{{ shortcomingText(shortcoming) }}</span>
      </NoticeBox>
    </template>
    <ListState v-else :reading="{}" :empty="false" />

    <template v-if="metrics.value && charts.length">
      <ChartStack
        :charts="charts"
        :times="metrics.value.times"
        :marks="marks"
        :file-name="`${ cluster.name }-history-${ range }.csv`"
      />
      <BoundsEvidence :autoscaling="autoscaling" :metrics="metrics.value" />
    </template>
    <section v-else-if="obstacle || metrics.value" class="stack">
      <h2>{{ t('metrics.lastHour') }}</h2>
      <p class="quiet">
        {{ recent.charts.length ? t('metrics.fromEvents') : t('metrics.noSizes') }}
      </p>
      <ChartStack
        v-if="recent.charts.length"
        v-bind="recent"
        :marks="marks"
        :file-name="`${ cluster.name }-history-1h.csv`"
      />
    </section>
    <ArrivalTimes v-if="obstacle || metrics.value" :snapshot="snapshot" :pools="autoscaling.pools" />
  </div>
</template>

<style scoped>
.stack.history {
  gap: 16px;
}
</style>
