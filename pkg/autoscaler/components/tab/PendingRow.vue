<script setup lang="ts">
import { computed } from 'vue';
import type { PendingWorkload } from '../../domain/diagnosis/pending/explainPending';
import { formatAmount } from '../../domain/kube/quantity';
import { causeText } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ObjectLink from '../common/ObjectLink.vue';
import TimeAgo from '../common/TimeAgo.vue';
import { formatList } from '../format';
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
      <div class="quiet">
        {{ t('pending.kindIn', { kind: pending.workload.kind, namespace: pending.workload.namespace ?? '' }) }}
      </div>
    </td>
    <td>
      {{ t('pending.pods', { count: pending.count }) }} <TimeAgo v-if="pending.since" :at="pending.since" phrase="for" />
      <div v-for="text in requests.length ? requests : [t('pending.noRequests')]" :key="text" class="quiet">
        {{ text }}
      </div>
    </td>
    <td>
      <PendingVerdict :pending="pending" />
    </td>
    <td>
      <div class="stack">
        <div>
          {{ t(`outlook.${ pending.outlook }`) }}
          <div
            v-for="cause in pending.outlook === 'refused' ? pending.causes : []"
            :key="cause.text"
            :title="cause.text"
            class="quiet"
          >
            {{ causeText(cause, formatList(cause.pools)) }}
          </div>
        </div>
        <details v-if="pending.schedulerSays">
          <summary>{{ t('pending.scheduler') }}</summary>
          <p class="quiet">
            {{ pending.schedulerSays }}
          </p>
        </details>
        <details v-if="pending.fits.length">
          <summary>{{ t('pending.eachPool') }}</summary>
          <PoolFitItem v-for="fit in pending.fits.slice(0, MAX_FITS)" :key="fit.pool.id" :fit="fit" />
          <div v-if="pending.fits.length > MAX_FITS" class="quiet">
            {{ t('pool.more', { count: pending.fits.length - MAX_FITS }) }}
          </div>
        </details>
      </div>
    </td>
  </tr>
</template>
