<script setup lang="ts">
import { type Component, computed, nextTick, useTemplateRef, watch } from 'vue';
import type { Fix } from '../../domain/diagnosis/findings/finding';
import type { Cluster } from '../../domain/model/cluster';
import { needsAutoscaler } from '../../domain/state/assess';
import { showsAutoscaler } from '../../domain/state/describe';
import { podsNeedingNode } from '../../domain/state/waiting';
import { lazyComponent } from '../common/guarded';
import EventsView from './EventsView.vue';
import GetStarted from './GetStarted.vue';
import NodesView from './NodesView.vue';
import PendingView from './PendingView.vue';
import SummaryView from './SummaryView.vue';
import TabSummary from './TabSummary.vue';
import { provideTab } from './useTab';
import { type View, VIEWS } from './views';
import ViewSwitch from './ViewSwitch.vue';

const VIEW_COMPONENTS: Record<Exclude<View, 'summary'>, Component> = {
  pending:  PendingView,
  nodes:    NodesView,
  capacity: lazyComponent(() => import(/* webpackChunkName: "tab" */ '../capacity/CapacityView.vue')),
  history:  lazyComponent(() => import(/* webpackChunkName: "history" */ '../history/HistoryView.vue')),
  events:   EventsView,
  setup:    lazyComponent(() => import(/* webpackChunkName: "tab" */ './SetupView.vue')),
};

/** `isLinked`: the page was opened at this tab. */
const props = defineProps<{ cluster: Cluster; active: boolean; isLinked: boolean }>();

const { autoscaling, answer, query } = provideTab(() => props.cluster, () => props.active);
const root = useTemplateRef('root');

const view = computed({
  get: () => VIEWS.find((name) => name === query.view) ?? 'summary',
  set: (name) => (query.view = name),
});

const counts = computed(() => ({
  summary: answer.value.findings.length,
  pending: podsNeedingNode(autoscaling.value.facts, autoscaling.value.behaviour).length,
}));

/** Rancher's own header takes half of a laptop's screen. */
const scrollToTop = () => root.value?.scrollIntoView({ block: 'start' });

// That header grows while the page loads, so this is done again once the state is known.
watch([root, () => autoscaling.value.state === 'checking'], () => props.isLinked && scrollToTop(), { flush: 'post' });

async function follow(fix: Fix): Promise<void> {
  const pool = fix.action === 'view-nodes' && autoscaling.value.pools.find(({ id }) => id === fix.poolId);

  if (fix.action === 'view-nodes') {
    Object.assign(query, { view: 'nodes', nodeState: 'unready', nodeSearch: '', pool: pool ? pool.name : '' });
  } else {
    view.value = 'pending';
  }
  await nextTick();
  root.value?.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]')?.focus({ preventScroll: true });
  scrollToTop();
}
</script>

<template>
  <div ref="root" class="stack tab-content">
    <TabSummary />
    <GetStarted v-if="needsAutoscaler(autoscaling)" />
    <ViewSwitch v-if="showsAutoscaler(autoscaling)" v-model="view" :counts="counts">
      <SummaryView v-if="view === 'summary'" @view="follow" />
      <component :is="VIEW_COMPONENTS[view]" v-else />
    </ViewSwitch>
  </div>
</template>

<style scoped>
/* So tall that it can always be scrolled to the top, and does not jump when a view is short. */
.tab-content {
  min-height: calc(100vh - 110px);
  scroll-margin-top: 56px;
}

.tab-content :deep(h2) {
  margin: 0;
  font-size: 16px;
  font-weight: 600;
}
</style>
