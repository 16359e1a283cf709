<script setup lang="ts">
import { computed, defineAsyncComponent, nextTick, ref, useTemplateRef, watch } from 'vue';
import { sum } from '../../domain/collections';
import type { Fix } from '../../domain/diagnosis/findings/finding';
import { exportSnapshot } from '../../domain/export/exportSnapshot';
import { isUnschedulable } from '../../domain/kube/pods';
import type { Cluster } from '../../domain/model/cluster';
import { needsAutoscaler } from '../../domain/state/assess';
import { wholeSnapshotOf } from '../../live/reads/snapshot';
import { useAutoscaling } from '../../live/reads/useAutoscaling';
import { provideCluster } from '../../live/reads/useCluster';
import { useDiagnosis } from '../../live/reads/useDiagnosis';
import { useUrlQuery } from '../../rancher/dashboard/route';
import { download } from '../download';
import EventsView from './EventsView.vue';
import FindingList from './FindingList.vue';
import GetStarted from './GetStarted.vue';
import NodesView from './NodesView.vue';
import PendingView from './PendingView.vue';
import PoolTable from './PoolTable.vue';
import SetupView from './SetupView.vue';
import TabSummary from './TabSummary.vue';
import { TAB_QUERY, type View, VIEWS } from './views';
import ViewSwitch from './ViewSwitch.vue';

const CapacityView = defineAsyncComponent(() => import(/* webpackChunkName: "capacity" */ '../capacity/CapacityView.vue'));
const HistoryView = defineAsyncComponent(() => import(/* webpackChunkName: "history" */ '../history/HistoryView.vue'));
const AlertsToCopy = defineAsyncComponent(() => import(/* webpackChunkName: "alerts" */ '../history/AlertsToCopy.vue'));

const props = defineProps<{ cluster: Cluster; active: boolean }>();

provideCluster(() => props.cluster);

const query = useUrlQuery(TAB_QUERY);
const autoscaling = useAutoscaling(() => props.cluster, () => (props.active ? 'open' : null));
const hasAutoscaler = computed(() => autoscaling.value.configured || !!autoscaling.value.facts.status.value);
const { snapshot, diagnosis, gaps } = useDiagnosis(() => autoscaling.value, () => props.active && hasAutoscaler.value);
const details = useTemplateRef<InstanceType<typeof ViewSwitch>>('details');
const waitingPods = computed(() => sum(diagnosis.value.pending.map(({ count }) => count)));

/** Decided once: a view that changes under the reader would be worse than the wrong one. */
const firstView = ref<View>();
const view = computed({
  get: () => VIEWS.find((name) => name === query.view) ?? firstView.value ?? 'events',
  set: (name) => (query.view = name),
});

watch(() => snapshot.value.pods, (pods) => {
  firstView.value ??= pods && (pods.some(isUnschedulable) ? 'pending' : 'events');
}, { immediate: true });

async function follow(fix: Fix): Promise<void> {
  if (fix.action === 'view-nodes') {
    const pool = autoscaling.value.pools.find(({ id }) => id === fix.poolId);

    Object.assign(query, { view: 'nodes', nodeState: 'unready', nodeSearch: '', pool: pool?.name ?? '' });
  } else {
    view.value = 'pending';
  }
  await nextTick();
  details.value?.reveal();
}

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
      :finding="diagnosis.findings[0]"
      :downloadable="hasAutoscaler"
      :exporting="exporting"
      @download="exporting || downloadSnapshot()"
    />
    <GetStarted v-if="needsAutoscaler(autoscaling)" :autoscaling="autoscaling" />

    <template v-if="hasAutoscaler">
      <FindingList :findings="diagnosis.findings" :gaps="gaps" @view="follow" />
      <PoolTable v-if="autoscaling.pools.length" :autoscaling="autoscaling" :histories="diagnosis.histories" />
      <ViewSwitch ref="details" v-model="view" :pending="waitingPods">
        <EventsView
          v-if="view === 'events'"
          v-model:search="query.eventSearch"
          v-model:severity="query.severity"
          v-model:pool="query.pool"
          :autoscaling="autoscaling"
          :events="diagnosis.events"
        />
        <PendingView v-else-if="view === 'pending'" :autoscaling="autoscaling" :pending="diagnosis.pending" />
        <NodesView
          v-else-if="view === 'nodes'"
          v-model:search="query.nodeSearch"
          v-model:state="query.nodeState"
          v-model:pool="query.pool"
          :autoscaling="autoscaling"
          :snapshot="snapshot"
          :active="active"
        />
        <CapacityView
          v-else-if="view === 'capacity'"
          v-model:asks="query.whatIf"
          v-model:hpas="query.hpas"
          v-model:lost="query.lost"
          :autoscaling="autoscaling"
          :snapshot="snapshot"
          :active="active"
        />
        <HistoryView
          v-else-if="view === 'history'"
          v-model:range="query.range"
          v-model:server="query.prometheus"
          :autoscaling="autoscaling"
          :snapshot="snapshot"
          :diagnosis="diagnosis"
          :active="active"
        />
        <SetupView v-else :autoscaling="autoscaling">
          <AlertsToCopy v-model:server="query.prometheus" :autoscaling="autoscaling" :active="active" />
        </SetupView>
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
