<script setup lang="ts">
import { computed } from 'vue';
import {
  type Alert, alertsFor, type MetricSource, podMonitor, prometheusRule, rulesFile, takesFlags, type Wording
} from '../../domain/history/alerts';
import { useCollected, usePrometheus } from '../../live/reads/usePrometheus';
import { problemText } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { tabLink, urlOf } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import DataTable from '../common/DataTable.vue';
import IconLabel from '../common/IconLabel.vue';
import { useTab } from '../tab/useTab';
import type { Tone } from '../tones';
import ServerChoice from './ServerChoice.vue';
import YamlOffer from './YamlOffer.vue';

const COLUMNS = { alert: 'auto', needs: '26%', collected: '16%' };
const TONES: Record<string, Tone> = { yes: 'success', no: 'warning', unknown: 'quiet' };

const { cluster, autoscaling, query, active } = useTab();
const { servers, server } = usePrometheus(() => cluster.value, () => query.prometheus, active);
const collected = useCollected(() => cluster.value, () => server.value, active);
const alerts = computed(() => alertsFor(autoscaling.value));
const monitor = computed(() => podMonitor(autoscaling.value, server.value));

const summaryOf = ({ name, values }: Alert) => t(`alert.${ name }`, values);
const wording: Wording = (alert) => ({
  summary: t('pause.ofCluster', { cluster: cluster.value.name, text: summaryOf(alert) }),
  url:     urlOf(tabLink(cluster.value, alert.view)),
});

function answerFor(source: MetricSource): string {
  const sources = collected.value.value;

  if (!sources) {
    return 'unknown';
  }

  return sources.includes(source) ? 'yes' : 'no';
}

const whyUnknown = computed(() => {
  const problem = collected.value.problem ?? servers.value.problem;

  if (problem) {
    return t('alerts.unknown', { problem: problemText(problem) });
  }

  return servers.value.value && !server.value ? t('metrics.none') : null;
});
</script>

<template>
  <section class="stack" :data-testid="TEST_IDS.alerts">
    <h2>{{ t('alerts.title') }}</h2>
    <p>{{ t('alerts.intro') }}</p>
    <div v-if="server">
      <ServerChoice :servers="servers.value?.items ?? []" :server="server" />
    </div>
    <p v-if="whyUnknown" class="quiet wrap">
      {{ whyUnknown }}
    </p>
    <DataTable :label="t('alerts.title')" :columns="COLUMNS">
      <tr v-for="alert in alerts" :key="alert.name" :data-alert="alert.name">
        <td>{{ summaryOf(alert) }}</td>
        <td>{{ t(`metricSource.${ alert.needs }`) }}</td>
        <td>
          <IconLabel :tone="TONES[answerFor(alert.needs)]">
            {{ t(`collected.${ answerFor(alert.needs) }`) }}
          </IconLabel>
        </td>
      </tr>
    </DataTable>
    <YamlOffer label="PrometheusRule" :file-name="`${ cluster.name }-alerts.yaml`" :text="prometheusRule(alerts, wording, server)" />
    <YamlOffer :label="t('alerts.rulesFile')" :file-name="`${ cluster.name }-rules.yaml`" :text="rulesFile(alerts, wording)" />
    <template v-if="answerFor('autoscaler') !== 'yes'">
      <p>{{ monitor ? t('alerts.monitor') : t('alerts.noMonitor') }}</p>
      <YamlOffer
        v-if="monitor"
        label="PodMonitor"
        :file-name="`${ cluster.name }-monitor.yaml`"
        :text="monitor"
      />
    </template>
    <p v-if="takesFlags(autoscaling) && answerFor('per-pool') !== 'yes'" class="quiet">
      {{ t('alerts.perPool') }}
    </p>
  </section>
</template>
