<script setup lang="ts">
import { computed } from 'vue';
import { holdsOtherClusters } from '../../domain/history/evidence';
import type { Shortcoming } from '../../domain/history/metrics';
import { RANGE_NAMES, timesIn } from '../../domain/history/ranges';
import { lastHour, marksOf } from '../../domain/history/recent';
import { isDenied } from '../../domain/reading';
import { useMetrics } from '../../live/reads/useMetrics';
import { usePrometheus } from '../../live/reads/usePrometheus';
import { problemText, say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import LinkButton from '../common/LinkButton.vue';
import ListState from '../common/ListState.vue';
import NoticeBox from '../common/NoticeBox.vue';
import ReadFailure from '../common/ReadFailure.vue';
import { useTab } from '../tab/useTab';
import ArrivalTimes from './ArrivalTimes.vue';
import BoundsEvidence from './BoundsEvidence.vue';
import { chartsOfEvents, chartsOfMetrics } from './charts';
import ChartStack from './ChartStack.vue';
import ServerChoice from './ServerChoice.vue';

const { cluster, autoscaling, snapshot, answer, events, query, active, retry } = useTab();
const range = computed(() => RANGE_NAMES.find((name) => name === query.range) ?? '1d');
const { servers, server } = usePrometheus(() => cluster.value, () => query.prometheus, active);
const metrics = useMetrics(() => autoscaling.value, () => server.value, () => range.value, active);
const marks = computed(() => marksOf(events.value, autoscaling.value));
const charts = computed(() => (metrics.value.value ? chartsOfMetrics(metrics.value.value, autoscaling.value) : []));

const ownNodes = computed(() => snapshot.value.nodes?.length ?? autoscaling.value.report?.health.registered);
const isShared = computed(() => !!metrics.value.value && holdsOtherClusters(metrics.value.value, ownNodes.value));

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
  const period = lastHour(Date.parse(snapshot.value.recordedAt));

  return { times: timesIn(period), charts: chartsOfEvents(period, autoscaling.value.pools, answer.value.histories) };
});

const shortcomingText = ({ code, values, problem }: Shortcoming) =>
  say('shortcoming', { code, values: { ...values, problem: problem ? problemText(problem) : '' } });
</script>

<template>
  <div class="stack loose" :data-testid="TEST_IDS.historyView">
    <div v-if="server" class="across">
      <select :value="range" :aria-label="t('metrics.range')" @change="query.range = ($event.target as HTMLSelectElement).value">
        <option v-for="name in RANGE_NAMES" :key="name" :value="name">
          {{ t(`range.${ name }`) }}
        </option>
      </select>
      <ServerChoice :servers="servers.value?.items ?? []" :server="server" />
    </div>
    <NoticeBox v-if="obstacle" :color="server ? 'warning' : 'info'" role="status">
      <span class="wrap">{{ obstacle }}</span>
      <LinkButton v-if="cluster.ready" class="push" @click="retry">
        {{ t('reading.retry') }}
      </LinkButton>
    </NoticeBox>
    <template v-else-if="metrics.value">
      <ReadFailure :reading="{ ...metrics, retry }" />
      <NoticeBox v-if="isShared" color="warning">
        <span class="wrap">{{ t('metrics.shared', { count: metrics.value.nodesNow ?? 0 }) }}</span>
      </NoticeBox>
      <NoticeBox
        v-for="(shortcoming, index) in metrics.value.shortcomings"
        :key="index"
        :color="shortcoming.code === 'refused' || shortcoming.code === 'missing' ? 'warning' : 'info'"
      >
        <span class="wrap">{{ shortcomingText(shortcoming) }}</span>
        <LinkButton v-if="shortcoming.code === 'refused'" class="push" @click="retry">
          {{ t('reading.retry') }}
        </LinkButton>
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
      <BoundsEvidence v-if="!metrics.value.isPartial && !isShared" :metrics="metrics.value" @longer="query.range = '7d'" />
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
    <ListState v-if="metrics.value?.isPartial" :reading="{}" :empty="false" />
    <ArrivalTimes v-if="obstacle || metrics.value" />
  </div>
</template>
