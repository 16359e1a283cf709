<script setup lang="ts">
import type { PoolCapacity, ResourceCapacity } from '../../domain/capacity/poolCapacity';
import { present } from '../../domain/collections';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import DataTable from '../common/DataTable.vue';
import MoreDetails from '../common/MoreDetails.vue';
import PageControls from '../common/PageControls.vue';
import { usePaging } from '../common/usePaging';
import { formatFigure } from '../format';
import ShareBar from './ShareBar.vue';
import { inUnits, kindOfResource } from './words';

const COLUMNS = { pool: 'auto', nodes: '19%', cpu: '21%', memory: '20%', other: '20%' };

const props = defineProps<{ pools: PoolCapacity[] }>();

const { paging, shown, wanted } = usePaging(() => props.pools, 20);

const partsOf = ({ requested, idle, reserve }: ResourceCapacity) =>
  [{ look: 'solid', amount: requested }, { look: 'light', amount: idle }, { look: 'open', amount: reserve ?? 0 }] as const;

function figuresOf({ resource, requested, idle, reserve }: ResourceCapacity): string {
  const [taken, all, more] = [requested, requested + idle, reserve].map((amount) => formatFigure(amount && inUnits(resource, amount)));

  return t('capacity.figures', { taken, all, more, unit: kindOfResource(resource) });
}

/** CPU, memory, and then a GPU if there is one, or else the pod slots. */
const columnsOf = ({ resources: [cpu, memory, pods, gpu] }: PoolCapacity) => [cpu, memory, gpu ?? pods];

const notesOf = ({ scarcest, resources: [cpu, memory], outOfService }: PoolCapacity): string => [
  scarcest && t('capacity.scarcest', { resource: kindOfResource(scarcest) }),
  (cpu.daemonShare || memory.daemonShare) && t('capacity.daemons', { cpu: cpu.daemonShare ?? 0, memory: memory.daemonShare ?? 0 }),
  outOfService && t('capacity.outOfService', { count: outOfService }),
].filter(present).join(' ');
</script>

<template>
  <section class="stack">
    <div class="across">
      <h2>{{ t('capacity.title') }}</h2>
      <span class="footnote push">{{ t('capacity.intro') }}</span>
    </div>
    <DataTable :label="t('capacity.title')" :columns="COLUMNS">
      <tr
        v-for="capacity in shown"
        :key="capacity.pool.id"
        :data-testid="TEST_IDS.capacity"
        :data-pool="capacity.pool.name"
      >
        <td>
          <MoreDetails v-if="notesOf(capacity)" :label="t('actions.more')">
            <template #headline>
              {{ capacity.pool.name }}
            </template>
            <p class="footnote">
              {{ notesOf(capacity) }}
            </p>
          </MoreDetails>
          <template v-else>
            {{ capacity.pool.name }}
          </template>
        </td>
        <td>{{ t('capacity.nodes', { nodes: capacity.nodes, headroom: capacity.headroom }) }}</td>
        <td v-for="amounts in columnsOf(capacity)" :key="amounts.resource" :data-resource="amounts.resource">
          <span class="footnote">{{ figuresOf(amounts) }}</span>
          <ShareBar :parts="[...partsOf(amounts)]" />
        </td>
      </tr>
    </DataTable>
    <PageControls :paging="paging" @go="wanted = $event" />
  </section>
</template>
