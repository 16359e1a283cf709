<script setup lang="ts">
import { computed, ref, shallowReactive, watch } from 'vue';
import ActionButton from '../components/common/ActionButton.vue';
import DownloadButton from '../components/common/DownloadButton.vue';
import ListState from '../components/common/ListState.vue';
import PageControls from '../components/common/PageControls.vue';
import { usePaging } from '../components/common/usePaging';
import { orDash } from '../components/format';
import { fleetCsv } from '../components/overview/fleetCsv';
import FleetTable from '../components/overview/FleetTable.vue';
import StateTiles from '../components/overview/StateTiles.vue';
import { useSteadyOrder } from '../components/overview/useSteadyOrder';
import {
  byUrgency, canBeSwitched, type FleetRow, hasStanding, isAutoscaled, isUnchecked, isUnread, matchesSearch, totalsOf
} from '../domain/fleet/fleet';
import { mayOffer, type SwitchAction } from '../domain/scaling/pausing';
import { STATES } from '../domain/state/states';
import { useFleet } from '../live/reads/useFleet';
import { askToPause, resumeAll } from '../live/writes/actions';
import { t } from '../rancher/dashboard/i18n';
import { useUrlQuery } from '../rancher/dashboard/route';
import { TEST_IDS } from '../testIds';
import '../components/styles.scss';

const PAGE_SIZE = 25;
const ACTIONS: SwitchAction[] = ['pause', 'resume'];
const SWITCHES = { pause: askToPause, resume: resumeAll };
const FILTERED_STATES = STATES.filter((state) => state !== 'off' && state !== 'checking');

const { list, rows, setVisible, complete, retry } = useFleet();
const query = useUrlQuery(['show', 'state', 'q', 'page']);

watch(() => [query.show, query.state, query.q].join(), () => (query.page = ''));

function isWanted(row: FleetRow): boolean {
  const isShown = !query.show || hasStanding(row, query.show);
  const hasState = !query.state || row.autoscaling.state === query.state;

  return isShown && hasState && matchesSearch(row, query.q);
}

const autoscaled = computed(() => rows.value.filter(isAutoscaled));
const matching = computed(() => byUrgency(autoscaled.value.filter(isWanted)));
const totals = computed(() => totalsOf(autoscaled.value.map(({ autoscaling }) => autoscaling)));
const totalsText = computed(() => {
  const { nodes, min, max } = totals.value;

  return t('overview.totals', { nodes: orDash(nodes), min: min ?? 0, max: max ?? 'none' });
});
const progress = computed(() => ({
  total:     rows.value.length,
  unchecked: rows.value.filter(isUnchecked).length,
  unknown:   rows.value.filter((row) => !isAutoscaled(row) && row.autoscaling.problem).length,
}));

const hovered = ref(false);
const focused = ref(false);
const ordered = useSteadyOrder(
  () => rows.value,
  () => matching.value,
  computed(() => hovered.value || focused.value),
  () => JSON.stringify(query),
);
const { paging, shown } = usePaging(
  () => ordered.value,
  PAGE_SIZE,
  computed(() => Math.floor(Number(query.page)) || 1),
);

watch(shown, (current) => setVisible(current.map(({ id }) => id)), { immediate: true });

// Only what the filter lets through is acted on, so that no hidden row is paused by surprise.
const selection = shallowReactive(new Set<string>());
const selected = computed(() => ordered.value.filter(({ id }) => selection.has(id)).map(({ autoscaling }) => autoscaling));
const countFor = (action: SwitchAction) => selected.value.filter((autoscaling) => mayOffer(autoscaling, action)).length;

/** The buttons are not `disabled`, which would drop the focus when a pause leaves one with nothing to do. */
function switchSelected(action: SwitchAction): void {
  if (countFor(action)) {
    SWITCHES[action](selected.value.map(({ facts }) => facts.cluster));
  }
}

async function csv(): Promise<string> {
  const isComplete = await complete(matching.value.map(({ id }) => id));

  return fleetCsv(matching.value, { ...progress.value, isComplete });
}
</script>

<template>
  <div class="autoscaling-ui" :data-testid="TEST_IDS.overview">
    <div class="stack loose">
      <div>
        <h1 class="mb-5">
          {{ t('overview.title') }}
        </h1>
        <p class="quiet">
          {{ list.value ? totalsText : '\u00a0' }}
        </p>
        <p
          class="quiet"
          :data-testid="TEST_IDS.progress"
          :data-unchecked="list.value && progress.unchecked"
          :data-unread="list.value && rows.filter(isUnread).length"
        >
          {{ list.value ? t('overview.progress', progress) : '\u00a0' }}
        </p>
      </div>
      <StateTiles v-if="list.value" v-model="query.show" :rows="autoscaled" />

      <div class="across">
        <ActionButton
          v-for="action in autoscaled.some(canBeSwitched) ? ACTIONS : []"
          :key="action"
          :class="{ disabled: !countFor(action) }"
          :aria-disabled="!countFor(action)"
          :data-testid="TEST_IDS[action]"
          :icon="action === 'pause' ? 'icon-pause' : 'icon-play'"
          @click="switchSelected(action)"
        >
          {{ t(`overview.${ action }`, { count: countFor(action) }) }}
        </ActionButton>
        <select v-model="query.state" class="push" :aria-label="t('overview.filterByState')">
          <option value="">
            {{ t('nodes.allFates') }}
          </option>
          <option v-for="state in FILTERED_STATES" :key="state" :value="state">
            {{ t(`state.${ state }.label`) }}
          </option>
        </select>
        <input
          v-model="query.q"
          type="search"
          :aria-label="t('overview.search')"
          :placeholder="t('overview.search')"
        >
        <DownloadButton :disabled="!matching.length" file-name="autoscaling.csv" :text="csv" />
      </div>

      <ListState
        :reading="{ ...list, value: list.value && {}, retry }"
        :busy="!ordered.length && (query.show ? progress.unchecked > 0 : rows.some(isUnread))"
        :empty="!ordered.length && (autoscaled.length ? t('overview.noMatch') : t('overview.none'))"
      >
        <FleetTable
          :rows="shown"
          :selection="selection"
          @pointerenter="hovered = true"
          @pointerleave="hovered = false"
          @focusin="focused = ($event.target as Element).matches(':focus-visible')"
          @focusout="focused = false"
        />
        <PageControls :paging="paging" @go="query.page = String($event)" />
      </ListState>
    </div>
  </div>
</template>
