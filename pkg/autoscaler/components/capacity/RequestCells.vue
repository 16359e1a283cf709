<script setup lang="ts">
import type { Oversized } from '../../domain/capacity/levers/requests';
import type { Resources } from '../../domain/kube/pods';
import { formatAmount } from '../../domain/kube/quantity';
import { t } from '../../rancher/dashboard/i18n';
import ObjectLink from '../common/ObjectLink.vue';

defineProps<{ oversized: Oversized }>();

const textOf = ({ cpu, memory }: Resources) => `${ formatAmount('cpu', cpu) } CPU, ${ formatAmount('memory', memory) }`;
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
