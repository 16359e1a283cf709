<script setup lang="ts">
import { computed, ref } from 'vue';
import { sum } from '../../domain/collections';
import { exportSnapshot } from '../../domain/export/exportSnapshot';
import type { Cluster } from '../../domain/model/cluster';
import { wholeSnapshotOf } from '../../live/reads/snapshot';
import { useAutoscaling } from '../../live/reads/useAutoscaling';
import { useDiagnosis } from '../../live/reads/useDiagnosis';
import { provideClock } from '../../live/reads/useNow';
import { download } from '../download';
import EventsView from './EventsView.vue';
import FindingList from './FindingList.vue';
import GetStarted from './GetStarted.vue';
import NodesView from './NodesView.vue';
import PendingView from './PendingView.vue';
import PoolTable from './PoolTable.vue';
import SetupView from './SetupView.vue';
import TabSummary from './TabSummary.vue';
import type { View } from './views';
import ViewSwitch from './ViewSwitch.vue';

const props = defineProps<{ cluster: Cluster; active: boolean }>();

provideClock(() => props.cluster);

const view = ref<View>('events');
const autoscaling = useAutoscaling(() => props.cluster, () => (props.active ? 'open' : null));
const hasAutoscaler = computed(() => autoscaling.value.configured || !!autoscaling.value.facts.status.value);
const { snapshot, diagnosis, gaps } = useDiagnosis(() => autoscaling.value, () => props.active && hasAutoscaler.value);

const exporting = ref(false);

async function downloadSnapshot(): Promise<void> {
  exporting.value = true;
  const exported = exportSnapshot(await wholeSnapshotOf(autoscaling.value));

  download(`${ props.cluster.name }-autoscaler.json`, 'application/json', JSON.stringify(exported));
  exporting.value = false;
}
</script>

<template>
  <div class="stack tab-content">
    <TabSummary
      :autoscaling="autoscaling"
      :downloadable="hasAutoscaler"
      :exporting="exporting"
      @download="exporting || downloadSnapshot()"
    />
    <GetStarted v-if="autoscaling.state === 'off' || autoscaling.cause?.code === 'not-installed'" :autoscaling="autoscaling" />

    <template v-if="hasAutoscaler">
      <FindingList
        :cluster="cluster"
        :findings="diagnosis.findings"
        :gaps="gaps"
        @view="view = $event"
      />
      <PoolTable v-if="autoscaling.pools.length" :autoscaling="autoscaling" :histories="diagnosis.histories" />
      <ViewSwitch v-model="view" :pending="sum(diagnosis.pending.map(({ count }) => count))">
        <EventsView v-if="view === 'events'" :autoscaling="autoscaling" :events="diagnosis.events" />
        <PendingView v-else-if="view === 'pending'" :autoscaling="autoscaling" :pending="diagnosis.pending" />
        <NodesView
          v-else-if="view === 'nodes'"
          :autoscaling="autoscaling"
          :snapshot="snapshot"
          :active="active"
        />
        <SetupView v-else :autoscaling="autoscaling" />
      </ViewSwitch>
    </template>
  </div>
</template>

<style scoped>
.stack.tab-content {
  gap: 24px;
}

.tab-content :deep(h2) {
  margin: 0;
  font-size: 16px;
  font-weight: 600;
}
</style>
