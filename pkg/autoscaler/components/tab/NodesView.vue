<script setup lang="ts">
import { computed, reactive, watch } from 'vue';
import { NODE_FATES, type NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import { heldByWorkloads, removableNodes } from '../../domain/diagnosis/nodes/summary';
import { refKey } from '../../domain/kube/pods';
import type { Snapshot } from '../../domain/model/snapshot';
import type { Autoscaling } from '../../domain/state/describe';
import { refreshCluster } from '../../live/polling/thePoller';
import { readInventory } from '../../live/reads/inventory';
import { useNodeExplanations } from '../../live/reads/useNodeExplanations';
import { problemText } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import DataTable, { type Column } from '../common/DataTable.vue';
import ListState from '../common/ListState.vue';
import NoticeBox from '../common/NoticeBox.vue';
import ObjectLink from '../common/ObjectLink.vue';
import PageControls from '../common/PageControls.vue';
import { useGradually } from '../common/useGradually';
import { usePaging } from '../common/usePaging';
import NodeRow from './NodeRow.vue';
import PoolFilter from './PoolFilter.vue';

const COLUMNS: Column[] = [
  { name: 'node', width: '24%' },
  { name: 'requested', width: '220px' },
  { name: 'state', width: '160px' },
  { name: 'keptBecause' },
];
const NAMED_WORKLOADS = 12;

const props = defineProps<{ autoscaling: Autoscaling; snapshot: Snapshot; active: boolean }>();

const cluster = computed(() => props.autoscaling.facts.cluster);
const filter = reactive({ search: '', fate: '', pool: '' });
const { explanations, parts } = useNodeExplanations(
  () => props.autoscaling,
  () => props.snapshot,
  () => props.active,
);
const pods = computed(() => readInventory(cluster.value, 'pods'));
const held = computed(() => heldByWorkloads(explanations.value ?? []));
const removable = computed(() => removableNodes(explanations.value ?? []));

const caveats = computed(() => [
  ...(['paused', 'not-running', 'stale'].includes(props.autoscaling.state) ? [t('nodes.notRunning')] : []),
  ...(pods.value.value?.cutAt ? [t('nodes.podsCut', { limit: pods.value.value.cutAt })] : []),
  ...parts.value.flatMap((part) => {
    const { problem } = readInventory(cluster.value, part);

    return problem && explanations.value ? t('tab.unchecked', { checks: t(`check.${ part }`), problem: problemText(problem) }) : [];
  }),
]);

/** Kept nodes that a workload holds are the ones that a person can free. */
const interest = ({ fate, blockers }: NodeExplanation) => NODE_FATES.indexOf(fate) + (blockers.every(({ workload }) => workload) ? 0 : 0.5);

const { paging, shown, wanted } = usePaging(
  () => (explanations.value ?? [])
    .filter(
      ({ node, fate, pool }) => node.includes(filter.search.trim().toLowerCase()) &&
          (!filter.fate || fate === filter.fate) &&
          (!filter.pool || pool?.id === filter.pool),
    )
    .sort((a, b) => interest(a) - interest(b)),
  50,
);

const rows = useGradually(() => shown.value, 10);

watch(filter, () => (wanted.value = 1));
</script>

<template>
  <ListState
    :reading="readInventory(cluster, 'nodes')"
    :busy="!explanations"
    :empty="!explanations?.length && t('nodes.none')"
    @retry="refreshCluster(cluster)"
  >
    <p v-if="removable.each" :data-testid="TEST_IDS.nodesRemovable">
      <strong>{{ t('nodes.removable', { ...removable, all: String(removable.each === removable.together) }) }}</strong>
    </p>
    <p v-if="held.nodes" :data-testid="TEST_IDS.nodesSummary">
      <strong>{{ t('nodes.held', { nodes: held.nodes, workloads: held.workloads.length }) }}</strong>
      <template v-for="(workload, index) in held.workloads.slice(0, NAMED_WORKLOADS)" :key="refKey(workload)">
        {{ index ? ', ' : ' ' }}<ObjectLink :cluster="cluster" :object="workload" />
      </template>
      {{ held.workloads.length > NAMED_WORKLOADS ? t('nodes.moreWorkloads', { count: held.workloads.length - NAMED_WORKLOADS }) : '' }}
    </p>
    <p class="quiet">
      {{ t('nodes.inferred', { version: autoscaling.version, assumed: String(autoscaling.versionAssumed) }) }}
    </p>
    <NoticeBox v-for="text in caveats" :key="text" color="warning">
      <span class="wrap">{{ text }}</span>
    </NoticeBox>
    <div class="across">
      <input
        v-model="filter.search"
        type="search"
        :aria-label="t('nodes.search')"
        :placeholder="t('nodes.search')"
      >
      <select v-model="filter.fate" :aria-label="t('columns.state')">
        <option value="">
          {{ t('nodes.allFates') }}
        </option>
        <option v-for="fate in NODE_FATES" :key="fate" :value="fate">
          {{ t(`fate.${ fate }`) }}
        </option>
      </select>
      <PoolFilter v-model="filter.pool" :pools="autoscaling.pools" />
    </div>
    <DataTable :label="t('view.nodes')" :columns="COLUMNS">
      <NodeRow
        v-for="explanation in rows"
        :key="explanation.node"
        :cluster="cluster"
        :explanation="explanation"
      />
    </DataTable>
    <p v-if="!shown.length" class="quiet">
      {{ t('nodes.noMatch') }}
    </p>
    <PageControls :paging="paging" @go="wanted = $event" />
  </ListState>
</template>
