<script setup lang="ts">
import { computed } from 'vue';
import type { Finding } from '../../domain/diagnosis/findings/finding';
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ActionButton from '../common/ActionButton.vue';
import TimeAgo from '../common/TimeAgo.vue';
import ClusterActions from '../status/ClusterActions.vue';
import { nodeCounts } from '../status/poolWords';
import StateBadge from '../status/StateBadge.vue';
import StateExplanation from '../status/StateExplanation.vue';
import WaitingPods from '../status/WaitingPods.vue';

/** More would freeze the page, and the snapshot has all of it. */
const MAX_RAW = 100_000;

const props = defineProps<{ autoscaling: Autoscaling; finding?: Finding; downloadable: boolean; exporting: boolean }>();

defineEmits<{ download: [] }>();

const raw = computed(() => props.autoscaling.facts.status.value?.configMap.data?.status ?? '');
const counts = computed(() => props.autoscaling.report && nodeCounts(props.autoscaling.report.health));
</script>

<template>
  <div class="stack">
    <div class="across">
      <!-- The age is outside the live region, or it would be read out every second. -->
      <span role="status">
        <StateBadge
          class="heading"
          :autoscaling="autoscaling"
          :finding="finding"
          :data-testid="TEST_IDS.state"
        />
      </span>
      <WaitingPods v-if="autoscaling.waiting" :waiting="autoscaling.waiting" />
      <span v-if="autoscaling.report" class="quiet facts">
        <TimeAgo :at="autoscaling.report.time" phrase="reported" /><template v-if="counts"> · {{ counts }}</template>
      </span>
      <span class="across push">
        <ClusterActions :autoscaling="autoscaling" />
        <ActionButton
          v-if="downloadable"
          icon="icon-download"
          :busy="exporting"
          @click="$emit('download')"
        >
          {{ t('actions.snapshot') }}
        </ActionButton>
      </span>
    </div>
    <StateExplanation :autoscaling="autoscaling" />
    <p v-if="downloadable && autoscaling.pause.unavailable" class="quiet">
      {{ t(`noPause.${ autoscaling.pause.unavailable }`) }}
    </p>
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
  font-weight: 600;
}

.facts {
  margin-left: 8px;
}

pre {
  max-height: 320px;
  margin: 0;
  overflow: auto;
}
</style>
