<script setup lang="ts">
import { computed } from 'vue';
import { present } from '../../domain/collections';
import { takesFlags } from '../../domain/history/alerts';
import { type BoundsEvidence, evidenceFor, FEWEST_DAYS } from '../../domain/history/evidence';
import type { Metrics } from '../../domain/history/metrics';
import { DAY } from '../../domain/kube/duration';
import { editScaling } from '../../live/writes/actions';
import { formatList, t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import ActionButton from '../common/ActionButton.vue';
import DataTable from '../common/DataTable.vue';
import LinkButton from '../common/LinkButton.vue';
import { formatDuration, formatShortTime } from '../format';
import { useTab } from '../tab/useTab';

const COLUMNS = { pool: 'auto', bounds: '9%', peak: '18%', atMax: '16%', atMin: '16%', suggests: '25%' };

type Offer = NonNullable<BoundsEvidence['offer']>;

const props = defineProps<{ metrics: Metrics }>();

defineEmits<{ longer: [] }>();
const { cluster, autoscaling } = useTab();
const rows = computed(() => evidenceFor(props.metrics, autoscaling.value));
const lacksPools = computed(() =>
  takesFlags(autoscaling.value) && !props.metrics.pools.size && autoscaling.value.pools.filter(({ autoscaled }) => autoscaled).length > 1);

function timeText(ms: number | null, { covered }: BoundsEvidence): string {
  if (ms === null) {
    return t('pool.unknown');
  }

  return ms ? t('bounds.time', { time: formatDuration(ms), share: ms / covered }) : t('bounds.never');
}

function offerText({ pool, min, max }: Offer, covered: number): string {
  const bounds = [min !== undefined && t('bounds.min', { min }), max !== undefined && t('bounds.max', { max })];

  return t('bounds.offer', { pool: pool.name, bounds: formatList(bounds.filter(present)), days: Math.floor(covered / DAY) });
}

const whyNoOffer = ({ covered }: BoundsEvidence) =>
  (covered < FEWEST_DAYS * DAY ? t('bounds.tooShort', { days: FEWEST_DAYS }) : t('bounds.noOffer'));

function openEditor({ pool, min, max }: Offer): void {
  const edit = { ...min !== undefined && { min: String(min) }, ...max !== undefined && { max: String(max) } };

  editScaling({ cluster: cluster.value, poolId: pool.id, prefill: { [pool.id]: edit } });
}
</script>

<template>
  <section v-if="rows.length" class="stack">
    <h2>{{ t('bounds.title') }}</h2>
    <DataTable :label="t('bounds.title')" :columns="COLUMNS">
      <tr
        v-for="row in rows"
        :key="row.pool?.id ?? ''"
        :data-testid="TEST_IDS.evidence"
        :data-subject="row.pool?.name ?? ''"
      >
        <td>{{ row.pool?.name ?? t('bounds.cluster') }}</td>
        <td>{{ row.min }}–{{ row.max }}</td>
        <td>
          {{ row.peak.size }} <span v-if="row.peak.size" class="quiet">({{ formatShortTime(row.peak.at) }})</span>
        </td>
        <td>{{ timeText(row.atMaxWaiting, row) }}</td>
        <td>{{ timeText(row.atMinIdle, row) }}</td>
        <td>
          <template v-if="row.offer">
            <p>{{ offerText(row.offer, row.covered) }}</p>
            <ActionButton v-if="!row.offer.pool.readOnly" class="mt-5" @click="openEditor(row.offer)">
              {{ t('savings.edit') }}
            </ActionButton>
          </template>
          <LinkButton v-else-if="metrics.period.length < FEWEST_DAYS * DAY" @click="$emit('longer')">
            {{ t('bounds.longer') }}
          </LinkButton>
          <span v-else class="quiet">{{ whyNoOffer(row) }}</span>
        </td>
      </tr>
    </DataTable>
    <p class="footnote">
      {{ t('bounds.method') }} {{ lacksPools ? t('bounds.noPools') : '' }}
    </p>
  </section>
</template>
