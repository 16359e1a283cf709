<script setup lang="ts">
import type { Oversized } from '../../domain/capacity/levers/requests';
import type { Resources } from '../../domain/kube/pods';
import { formatAmount } from '../../domain/kube/quantity';
import { formatList, t } from '../../rancher/dashboard/i18n';
import ObjectLink from '../common/ObjectLink.vue';

const props = defineProps<{ oversized: Oversized }>();

/** Only what would change. */
function textOf(amounts: Resources): string {
  const { from, to } = props.oversized;
  const changed = ['cpu', 'memory'].filter((resource) => from[resource] !== to[resource]);

  return formatList(changed.map((resource) => t('savings.amount', { resource, amount: formatAmount(resource, amounts[resource]) })));
}
</script>

<template>
  <td>{{ t('savings.requests') }} <ObjectLink :object="oversized.workload" /></td>
  <td>
    <p>{{ t('savings.lower', { from: textOf(oversized.from), to: textOf(oversized.to), isHint: String(oversized.isHint) }) }}</p>
    <p class="quiet">
      {{ t('savings.basis', { hours: Math.ceil(oversized.hours) }) }}
    </p>
  </td>
</template>
