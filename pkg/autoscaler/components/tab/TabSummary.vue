<script setup lang="ts">
import { computed } from 'vue';
import { exportSnapshot } from '../../domain/export/exportSnapshot';
import { LIST_NAMES } from '../../domain/model/snapshot';
import { isInDoubt } from '../../domain/state/assess';
import { showsAutoscaler } from '../../domain/state/describe';
import { wholeSnapshotOf } from '../../live/reads/snapshot';
import { gapTexts } from '../../live/wording';
import { growl } from '../../rancher/dashboard/dialogs';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import DownloadButton from '../common/DownloadButton.vue';
import TimeAgo from '../common/TimeAgo.vue';
import ClusterActions from '../status/ClusterActions.vue';
import { nodeCounts } from '../status/poolWords';
import StateBadge from '../status/StateBadge.vue';
import StateExplanation from '../status/StateExplanation.vue';
import WaitingPods from '../status/WaitingPods.vue';
import { useTab } from './useTab';

/** More would freeze the page, and the snapshot has all of it. */
const MAX_RAW = 100_000;

const { cluster, autoscaling, answer } = useTab();
const raw = computed(() => autoscaling.value.facts.status.value?.configMap.data?.status ?? '');
const counts = computed(() => autoscaling.value.report && nodeCounts(autoscaling.value.report.health));


async function snapshotText(): Promise<string> {
  const snapshot = await wholeSnapshotOf(autoscaling.value);
  const unread = LIST_NAMES.flatMap((part) => {
    const problem = snapshot.reads?.[part]?.problem;

    return problem ? { check: part, problem } : [];
  });

  if (unread.length) {
    growl('warning', t('tab.snapshotLacks'), gapTexts(unread).join(' '));
  }

  return JSON.stringify(exportSnapshot(snapshot));
}
</script>

<template>
  <div class="stack">
    <div class="across">
      <!-- The age is outside the live region, or it would be read out every second. -->
      <span role="status">
        <StateBadge
          class="headline heading"
          :answer="answer"
          :data-testid="TEST_IDS.state"
        />
      </span>
      <WaitingPods v-if="autoscaling.waiting" :waiting="autoscaling.waiting" />
      <span v-if="autoscaling.report" class="quiet ml-10">
        <TimeAgo :at="autoscaling.report.time" phrase="reported" /><template v-if="counts"> · {{ counts }}</template>
      </span>
      <span class="across push">
        <ClusterActions :autoscaling="autoscaling" />
        <DownloadButton v-if="showsAutoscaler(autoscaling)" :file-name="`${ cluster.name }-autoscaler.json`" :text="snapshotText">
          {{ t('actions.snapshot') }}
        </DownloadButton>
      </span>
    </div>
    <StateExplanation v-if="isInDoubt(autoscaling)" :autoscaling="autoscaling" />
    <details v-if="autoscaling.state === 'unreadable' && raw">
      <summary>{{ t('tab.rawStatus') }}</summary>
      <pre tabindex="0" :data-testid="TEST_IDS.rawStatus">{{ raw.slice(0, MAX_RAW) }}</pre>
      <p v-if="raw.length > MAX_RAW" class="quiet">
        {{ t('tab.rawCut', { limit: MAX_RAW }) }}
      </p>
    </details>
  </div>
</template>

<style scoped>
.heading {
  font-size: 18px;
}
</style>
