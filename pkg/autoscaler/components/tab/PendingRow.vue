<script setup lang="ts">
import { computed } from 'vue';
import type { CauseCode } from '../../domain/autoscaler/events/causes';
import type { PendingWorkload } from '../../domain/diagnosis/pending/explainPending';
import { helpedByRaising, raiseAdvice, roomFor } from '../../domain/diagnosis/pending/raising';
import { formatAmount } from '../../domain/kube/quantity';
import type { Cluster } from '../../domain/model/cluster';
import type { LivePool } from '../../domain/model/livePool';
import { say } from '../../live/wording';
import { editScaling } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import ObjectLink from '../common/ObjectLink.vue';
import TimeAgo from '../common/TimeAgo.vue';
import { formatList } from '../format';
import type { Tone } from '../tones';

const MAX_FITS = 5;
const TONES: Record<PendingWorkload['outlook'], Tone> = {
  'on-its-way': 'info',
  refused:      'warning',
  undecided:    'quiet',
  expendable:   'quiet',
  'node-bound': 'warning',
};

const props = defineProps<{ cluster: Cluster; pending: PendingWorkload }>();

const toRaise = computed(() => helpedByRaising(props.pending)?.pool);
const requests = computed(() => Object.entries(props.pending.requests)
  .map(([resource, amount]) => `${ resource } ${ formatAmount(resource, amount) }`));

function meaning({ code, text, pools, count }: PendingWorkload['causes'][number]): string {
  return t(`refusal.${ code }.meaning`, { text, pools: pools.length ? formatList(pools) : t('pending.somePools', { count: count ?? 0 }) });
}

function nextStep(code: CauseCode): string {
  const advice = raiseAdvice(props.pending);

  return code === 'max-size' && advice !== 'helps' ? t(`raising.${ advice }`) : t(`refusal.${ code }.next`);
}

function raise(pool: LivePool): void {
  editScaling({ cluster: props.cluster, poolId: pool.id, prefill: { [pool.id]: roomFor(pool, [props.pending]).edit } });
}
</script>

<template>
  <tr :data-testid="TEST_IDS.pending" :data-workload="pending.workload.name">
    <td>
      <ObjectLink :cluster="cluster" :object="pending.workload" />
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
      <div class="stack">
        <IconLabel class="outlook" :tone="TONES[pending.outlook]">
          {{ t(`outlook.${ pending.outlook }`) }}
        </IconLabel>
        <div v-if="pending.fallsShort" class="quiet">
          {{ t('pending.fallsShort') }}
        </div>
        <div v-for="cause in pending.outlook === 'refused' ? pending.causes : []" :key="cause.text" :title="cause.text">
          {{ meaning(cause) }}
          <div class="quiet">
            {{ nextStep(cause.code) }}
          </div>
        </div>
        <details v-if="pending.schedulerSays">
          <summary>{{ t('pending.scheduler') }}</summary>
          <p class="quiet">
            {{ pending.schedulerSays }}
          </p>
        </details>
      </div>
    </td>
    <td>
      <div class="stack fits">
        <div v-if="pending.outlook === 'node-bound'">
          {{ t('pending.nodeBound') }}
        </div>
        <div v-for="fit in pending.fits.slice(0, MAX_FITS)" :key="fit.pool.id">
          <strong>{{ fit.pool.name }}</strong> {{ say('fit', fit) }}
        </div>
        <div v-if="pending.fits.length > MAX_FITS" class="quiet">
          {{ t('pool.more', { count: pending.fits.length - MAX_FITS }) }}
        </div>
        <button
          v-if="toRaise && !toRaise.readOnly"
          type="button"
          class="btn btn-sm role-secondary"
          @click="raise(toRaise)"
        >
          {{ t(`fix.${ roomFor(toRaise, [pending]).label }`) }}
        </button>
      </div>
    </td>
  </tr>
</template>

<style scoped>
.outlook {
  font-weight: 600;
}

.fits {
  align-items: flex-start;
}
</style>
