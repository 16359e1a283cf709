<script setup lang="ts">
import { computed, watch } from 'vue';
import { NODE_FATES, type NodeExplanation } from '../../domain/diagnosis/nodes/explainNodes';
import { heldByWorkloads, removableNodes } from '../../domain/diagnosis/nodes/summary';
import { refKey } from '../../domain/kube/pods';
import { readInventory } from '../../live/reads/inventory';
import { useNodeExplanations } from '../../live/reads/useNodeExplanations';
import { unreadText } from '../../live/wording';
import { useProtection } from '../../live/writes/useProtection';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import DataTable from '../common/DataTable.vue';
import ListState from '../common/ListState.vue';
import NoticeBox from '../common/NoticeBox.vue';
import ObjectLink from '../common/ObjectLink.vue';
import PageControls from '../common/PageControls.vue';
import { useGradually } from '../common/useGradually';
import { usePaging } from '../common/usePaging';
import NodeRow from './NodeRow.vue';
import PoolFilter from './PoolFilter.vue';
import { useTab } from './useTab';
import { matchesWords } from './views';

const COLUMNS = { node: '29%', ready: '92px', requested: '184px', state: '104px', keptBecause: 'auto' };
const NAMED_WORKLOADS = 5;

const { cluster, autoscaling, snapshot, query, active, retry } = useTab();
const protection = useProtection(() => cluster.value, active);
const { explanations, error, unread } = useNodeExplanations(() => autoscaling.value, () => snapshot.value, active);
const pods = computed(() => readInventory(cluster.value, 'pods'));
const held = computed(() => heldByWorkloads(explanations.value ?? []));
const removable = computed(() => removableNodes(explanations.value ?? []));

const caveats = computed(() => [
  ...(pods.value.value?.cutAt ? [t('nodes.podsCut', { limit: pods.value.value.cutAt })] : []),
  ...(explanations.value ? unread.value.map(unreadText) : []),
]);

/** Kept nodes that a workload holds are the ones that a person can free. */
const interest = ({ fate, blockers }: NodeExplanation) => NODE_FATES.indexOf(fate) + (blockers.every(({ workload }) => workload) ? 0 : 0.5);

const namesIn = ({ node, blockers }: NodeExplanation) =>
  [node, ...blockers.flatMap(({ pod, workload }) => [pod?.namespace, pod?.name, workload?.name])];

function isWanted(explanation: NodeExplanation): boolean {
  const { fate, ready, pool: own } = explanation;
  const hasState = !query.nodeState || (query.nodeState === 'unready' ? !ready : fate === query.nodeState);
  const isInPool = !query.pool || own?.name === query.pool;

  return hasState && isInPool && (!query.nodeSearch || matchesWords(query.nodeSearch, namesIn(explanation)));
}

const matching = computed(() => explanations.value?.filter(isWanted).sort((a, b) => interest(a) - interest(b)) ?? []);
const { paging, shown, wanted } = usePaging(() => matching.value, 50);

const rows = useGradually(() => shown.value, 5);

watch(query, () => (wanted.value = 1));
</script>

<template>
  <ListState
    :reading="{ ...readInventory(cluster, 'nodes'), retry }"
    :error="error"
    :busy="!explanations"
    :empty="!explanations?.length && t('nodes.none')"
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
    <NoticeBox v-for="text in caveats" :key="text" color="warning">
      <span class="wrap">{{ text }}</span>
    </NoticeBox>
    <div class="across">
      <input
        v-model="query.nodeSearch"
        type="search"
        :aria-label="t('nodes.search')"
        :placeholder="t('nodes.search')"
      >
      <select v-model="query.nodeState" :aria-label="t('columns.state')">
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
      <PoolFilter v-model="query.pool" :pools="autoscaling.pools" />
    </div>
    <DataTable :label="t('view.nodes')" :columns="COLUMNS" stacks>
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
    <p class="footnote">
      {{ t('nodes.inferred', { version: autoscaling.version, assumed: String(autoscaling.versionAssumed) }) }}
    </p>
  </ListState>
</template>
