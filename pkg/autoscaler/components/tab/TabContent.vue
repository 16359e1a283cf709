<script setup lang="ts">
import { type Component, computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import type { Fix } from '../../domain/diagnosis/findings/finding';
import { isUnschedulable } from '../../domain/kube/pods';
import type { Cluster } from '../../domain/model/cluster';
import { needsAutoscaler } from '../../domain/state/assess';
import { showsAutoscaler } from '../../domain/state/describe';
import { podsNeedingNode } from '../../domain/state/waiting';
import { lazyComponent } from '../common/guarded';
import EventsView from './EventsView.vue';
import FindingList from './FindingList.vue';
import GetStarted from './GetStarted.vue';
import NodesView from './NodesView.vue';
import PendingView from './PendingView.vue';
import PoolTable from './PoolTable.vue';
import SetupView from './SetupView.vue';
import TabSummary from './TabSummary.vue';
import { provideTab } from './useTab';
import { type View, VIEWS } from './views';
import ViewSwitch from './ViewSwitch.vue';

const VIEW_COMPONENTS: Record<View, Component> = {
  pending:  PendingView,
  nodes:    NodesView,
  capacity: lazyComponent(() => import(/* webpackChunkName: "capacity" */ '../capacity/CapacityView.vue')),
  history:  lazyComponent(() => import(/* webpackChunkName: "history" */ '../history/HistoryView.vue')),
  events:   EventsView,
  setup:    SetupView,
};

const props = defineProps<{ cluster: Cluster; active: boolean }>();

const { autoscaling, snapshot, query } = provideTab(() => props.cluster, () => props.active);
const details = useTemplateRef<InstanceType<typeof ViewSwitch>>('details');
const waitingPods = computed(() => podsNeedingNode(autoscaling.value.facts, autoscaling.value.behaviour).length);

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
</script>

<template>
  <div class="stack sections tab-content">
    <TabSummary />
    <GetStarted v-if="needsAutoscaler(autoscaling)" />

    <template v-if="showsAutoscaler(autoscaling)">
      <FindingList @view="follow" />
      <PoolTable v-if="autoscaling.pools.length" />
      <ViewSwitch ref="details" v-model="view" :pending="waitingPods">
        <component :is="VIEW_COMPONENTS[view]" />
      </ViewSwitch>
    </template>
  </div>
</template>

<style scoped>
.tab-content :deep(h2) {
  margin: 0;
  font-size: 16px;
  font-weight: 600;
}
</style>
