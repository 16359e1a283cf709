<script setup lang="ts">
import { computed, watch } from 'vue';
import { NODE_FATES, type NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import { heldByWorkloads, removableNodes } from '../../domain/diagnosis/nodes/summary';
import { refKey } from '../../domain/kube/pods';
import type { Snapshot } from '../../domain/model/snapshot';
import { isHalted } from '../../domain/state/assess';
import type { Autoscaling } from '../../domain/state/describe';
import { refreshCluster } from '../../live/polling/thePoller';
import { readInventory } from '../../live/reads/inventory';
import { useNodeExplanations } from '../../live/reads/useNodeExplanations';
import { unreadText } from '../../live/wording';
import { useProtection } from '../../live/writes/useProtection';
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
import { matchesWords } from './views';

const COLUMNS: Column[] = [
  { name: 'node', width: '21%' },
  { name: 'ready', width: '96px' },
  { name: 'requested', width: '184px' },
  { name: 'state', width: '116px' },
  { name: 'keptBecause' },
];
const NAMED_WORKLOADS = 12;

const props = defineProps<{ autoscaling: Autoscaling; snapshot: Snapshot; active: boolean }>();

const cluster = computed(() => props.autoscaling.facts.cluster);
const search = defineModel<string>('search', { required: true });
const state = defineModel<string>('state', { required: true });
const pool = defineModel<string>('pool', { required: true });
const protection = useProtection(() => cluster.value, () => props.active);
const { explanations, unread } = useNodeExplanations(
  () => props.autoscaling,
  () => props.snapshot,
  () => props.active,
);
const pods = computed(() => readInventory(cluster.value, 'pods'));
const held = computed(() => heldByWorkloads(explanations.value ?? []));
const removable = computed(() => removableNodes(explanations.value ?? []));

const caveats = computed(() => [
  ...(isHalted(props.autoscaling) ? [t('nodes.notRunning')] : []),
  ...(pods.value.value?.cutAt ? [t('nodes.podsCut', { limit: pods.value.value.cutAt })] : []),
  ...(explanations.value ? unread.value.map(unreadText) : []),
]);

/** Kept nodes that a workload holds are the ones that a person can free. */
const interest = ({ fate, blockers }: NodeExplanation) => NODE_FATES.indexOf(fate) + (blockers.every(({ workload }) => workload) ? 0 : 0.5);

const namesIn = ({ node, blockers }: NodeExplanation) =>
  [node, ...blockers.flatMap(({ pod, workload }) => [pod?.namespace, pod?.name, workload?.name])];

function isWanted(explanation: NodeExplanation): boolean {
  const { fate, ready, pool: own } = explanation;
  const hasState = !state.value || (state.value === 'unready' ? !ready : fate === state.value);
  const isInPool = !pool.value || own?.name === pool.value;

  return hasState && isInPool && (!search.value || matchesWords(search.value, namesIn(explanation)));
}

const matching = computed(() => explanations.value?.filter(isWanted).sort((a, b) => interest(a) - interest(b)) ?? []);
const { paging, shown, wanted } = usePaging(() => matching.value, 50);

const rows = useGradually(() => shown.value, 5);

watch([search, state, pool], () => (wanted.value = 1));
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
        {{ index ? ', ' : ' ' }}<ObjectLink :object="workload" />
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
        v-model="search"
        type="search"
        :aria-label="t('nodes.search')"
        :placeholder="t('nodes.search')"
      >
      <select v-model="state" :aria-label="t('columns.state')">
        <option value="">
          {{ t('nodes.allFates') }}
        </option>
        <option v-for="fate in NODE_FATES" :key="fate" :value="fate">
          {{ t(`fate.${ fate }`) }}
        </option>
        <option value="unready">
          {{ t('nodes.notReady') }}
        </option>
      </select>
      <PoolFilter v-model="pool" :pools="autoscaling.pools" />
    </div>
    <DataTable :label="t('view.nodes')" :columns="COLUMNS">
      <NodeRow
        v-for="explanation in rows"
        :key="explanation.node"
        :explanation="explanation"
        :protection="protection"
      />
    </DataTable>
    <p v-if="!shown.length" class="quiet">
      {{ t('nodes.noMatch') }}
    </p>
    <PageControls :paging="paging" @go="wanted = $event" />
  </ListState>
</template>

<style scoped>
input[type='search'] {
  min-width: 240px;
}
</style>
