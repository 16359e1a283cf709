<script setup lang="ts">
import { computed } from 'vue';
import type { PoolCapacity } from '../../domain/capacity/poolCapacity';
import { present } from '../../domain/collections';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import { formatFigure } from '../format';
import { inUnits, kindOfResource } from './words';

const PARTS = ['requested', 'idle', 'reserve'] as const;

const props = defineProps<{ capacity: PoolCapacity }>();

const notes = computed(() => {
  const { scarcest, resources: [cpu, memory], outOfService } = props.capacity;

  return [
    scarcest && t('capacity.scarcest', { resource: kindOfResource(scarcest) }),
    (cpu.daemonShare || memory.daemonShare) && t('capacity.daemons', { cpu: cpu.daemonShare ?? 0, memory: memory.daemonShare ?? 0 }),
    outOfService && t('capacity.outOfService', { count: outOfService }),
  ].filter(present);
});

const figure = (resource: string, amount: number | null) => formatFigure(amount && inUnits(resource, amount));
</script>

<template>
  <div class="stack boxed" :data-testid="TEST_IDS.capacity" :data-pool="capacity.pool.name">
    <table>
      <caption>
        <strong class="wrap mr-10">{{ capacity.pool.name }}</strong>
        <span class="quiet">{{ t('capacity.nodes', { nodes: capacity.nodes, headroom: capacity.headroom }) }}</span>
      </caption>
      <thead>
        <tr>
          <td />
          <th v-for="part in PARTS" :key="part" scope="col">
            <span class="swatch" :class="part" />{{ t(`capacityPart.${ part }`) }}
          </th>
        </tr>
      </thead>
      <tbody v-for="amounts in capacity.resources" :key="amounts.resource" :data-resource="amounts.resource">
        <tr>
          <th scope="row" :title="amounts.resource">
            {{ t(`unit.${ kindOfResource(amounts.resource) }`) }}
          </th>
          <td v-for="part in PARTS" :key="part">
            {{ figure(amounts.resource, amounts[part]) }}
          </td>
        </tr>
        <tr aria-hidden="true">
          <td colspan="4">
            <div class="bar">
              <span
                v-for="part in PARTS.filter((name) => amounts[name])"
                :key="part"
                :class="part"
                :style="{ flexGrow: amounts[part] ?? 0 }"
              />
            </div>
          </td>
        </tr>
      </tbody>
    </table>
    <p class="footnote">
      {{ notes.join(' ') }}
    </p>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

caption {
  padding-bottom: 6px;
  text-align: left;
}

th,
td {
  padding: 0;
  font-weight: normal;
  text-align: right;
}

th[scope='row'] {
  width: 35%;
  text-align: left;
}

thead th {
  padding-left: 12px;
  white-space: nowrap;
  color: var(--quiet);
  font-size: 13px;
}

.bar {
  display: flex;
  gap: 2px;
  height: 8px;
  margin: 2px 0 8px;
}

.swatch {
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 4px;
}

.requested {
  background: var(--link);
}

.idle {
  background: color-mix(in srgb, var(--link) 35%, transparent);
}

.reserve {
  border: 1px dashed var(--quiet);
}
</style>
