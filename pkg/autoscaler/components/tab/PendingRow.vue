<script setup lang="ts">
import { computed } from 'vue';
import type { PendingWorkload } from '../../domain/diagnosis/pending/explainPending';
import { formatAmount } from '../../domain/kube/quantity';
import { causeText } from '../../live/wording';
import { formatList, t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ObjectLink from '../common/ObjectLink.vue';
import TimeAgo from '../common/TimeAgo.vue';
import PendingVerdict from './PendingVerdict.vue';
import PoolFitItem from './PoolFitItem.vue';

const MAX_FITS = 5;

const props = defineProps<{ pending: PendingWorkload }>();

const requests = computed(() => Object.entries(props.pending.requests)
  .map(([resource, amount]) => `${ resource } ${ formatAmount(resource, amount) }`));
</script>

<template>
  <tr :data-testid="TEST_IDS.pending" :data-workload="pending.workload.name" :data-verdict="pending.verdict">
    <td>
      <ObjectLink :object="pending.workload" />
      <span class="quiet ml-10">{{ t('pending.kindIn', { ...pending.workload }) }}</span>
    </td>
    <td>{{ t('pending.pods', { count: pending.count }) }} <TimeAgo v-if="pending.since" :at="pending.since" phrase="for" /></td>
    <td>
      <PendingVerdict :pending="pending" folded>
        <p>{{ requests.length ? t('pending.requests', { requests: formatList(requests) }) : t('pending.noRequests') }}</p>
        <strong class="mt-5">{{ t('pending.autoscaler') }}</strong>
        <p>{{ t(`outlook.${ pending.outlook }`) }}</p>
        <p v-for="cause in pending.outlook === 'refused' ? pending.causes : []" :key="cause.text" :title="cause.text">
          {{ causeText(cause, formatList(cause.pools)) }}
        </p>
        <template v-if="pending.schedulerSays">
          <strong class="mt-5">{{ t('pending.scheduler') }}</strong>
          <p>{{ pending.schedulerSays }}</p>
        </template>
        <template v-if="pending.fits.length">
          <strong class="mt-5">{{ t('pending.eachPool') }}</strong>
          <PoolFitItem v-for="fit in pending.fits.slice(0, MAX_FITS)" :key="fit.pool.id" :fit="fit" />
          <p v-if="pending.fits.length > MAX_FITS" class="quiet">
            {{ t('pool.more', { count: pending.fits.length - MAX_FITS }) }}
          </p>
        </template>
      </PendingVerdict>
    </td>
  </tr>
</template>
