<script setup lang="ts">
import { computed } from 'vue';
import { canBeSwitched, type FleetRow, totalsOf } from '../../domain/fleet/fleet';
import { provideCluster } from '../../live/reads/useCluster';
import { t } from '../../rancher/dashboard/i18n';
import { tabLink } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import CheckField from '../common/CheckField.vue';
import IconLabel from '../common/IconLabel.vue';
import RangeBar from '../common/RangeBar.vue';
import { orDash } from '../format';
import PausedBy from '../status/PausedBy.vue';
import StatusButton from '../status/StatusButton.vue';
import FixButton from '../tab/FixButton.vue';
import { attentionText } from './rowWords';

const SHOWN_POOLS = 2;

const props = defineProps<{ row: FleetRow }>();
const selected = defineModel<boolean>('selected', { required: true });

const cluster = computed(() => props.row.autoscaling.facts.cluster);
const pools = computed(() => props.row.autoscaling.pools.filter(({ autoscaled }) => autoscaled));
const totals = computed(() => totalsOf([props.row.autoscaling]));
const note = computed(() => props.row.autoscaling.pause.paused && props.row.autoscaling.pause.note);
const finding = computed(() => props.row.findings.at(0));
/** Only what is overdue is put right from here. Anything else deserves a look at the tab first. */
const fix = computed(() => (finding.value?.code.endsWith('-due') ? finding.value.fix : null));
const attention = computed(() => attentionText(props.row));

provideCluster(() => cluster.value);
</script>

<template>
  <tr :data-testid="TEST_IDS.overviewRow" :data-cluster="cluster.name">
    <td>
      <CheckField
        v-if="canBeSwitched(row)"
        v-model:model-value="selected"
        hide-label
        :label="t('overview.select', { cluster: cluster.name })"
      />
    </td>
    <td>
      <div class="cell">
        <router-link class="two-lines" :to="tabLink(cluster)" :title="cluster.name">
          {{ cluster.name }}
        </router-link>
      </div>
    </td>
    <td>
      <div class="cell">
        <StatusButton :cluster="cluster" :state-test-id="TEST_IDS.state" />
      </div>
    </td>
    <td>
      <div class="cell pools">
        <template v-for="pool in pools.slice(0, SHOWN_POOLS)" :key="pool.id">
          <span class="one-line" :title="pool.name">{{ pool.name }}</span>
          <RangeBar :pool="pool" />
        </template>
        <span v-if="pools.length > SHOWN_POOLS" class="quiet more" :title="t('pool.more', { count: pools.length - SHOWN_POOLS })">
          +{{ pools.length - SHOWN_POOLS }}
        </span>
      </div>
    </td>
    <td>
      <div class="cell">
        {{ orDash(totals.nodes) }}
        <span v-if="totals.max !== null" class="quiet one-line">{{ t('overview.range', { min: totals.min ?? 0, max: totals.max }) }}</span>
      </div>
    </td>
    <td>
      <div class="cell">
        {{ totals.headroom === null ? orDash(null) : t('overview.headroom', { count: totals.headroom }) }}
      </div>
    </td>
    <td>
      <FixButton v-if="fix" class="pull-right ml-10" :fix="fix" />
      <div class="cell">
        <IconLabel v-if="finding" :tone="finding.severity" :title="attention">
          <span :class="note ? 'one-line' : 'two-lines'">{{ attention }}</span>
        </IconLabel>
        <span v-else-if="attention && !note" class="two-lines quiet" :title="attention">{{ attention }}</span>
        <PausedBy
          v-if="note"
          :note="note"
          :class="finding ? 'one-line' : 'two-lines'"
          :title="note.reason"
        />
      </div>
    </td>
  </tr>
</template>

<style scoped>
/* A fixed height, so that a row that fills in does not push the others away. */
.cell {
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  height: 40px;
}

.pools {
  display: grid;
  grid-template-columns: minmax(56px, 2fr) minmax(110px, 3fr) 30px;
  grid-auto-rows: 20px;
  align-items: center;
  column-gap: 4px;
}

.pools > .one-line {
  grid-column: 1;
}

.more {
  width: max-content;
  margin-left: 6px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 10px;
  line-height: 16px;
  font-size: 12px;
  white-space: nowrap;
}

.one-line,
.two-lines {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 1;
}

.two-lines {
  -webkit-line-clamp: 2;
}
</style>
