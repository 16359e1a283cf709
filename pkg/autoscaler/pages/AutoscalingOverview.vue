<script setup lang="ts">
import { computed, ref, shallowReactive, useTemplateRef, watch } from 'vue';
import ListState from '../components/common/ListState.vue';
import PageControls from '../components/common/PageControls.vue';
import { usePaging } from '../components/common/usePaging';
import { download } from '../components/download';
import { orDash } from '../components/format';
import { fleetCsv } from '../components/overview/fleetCsv';
import FleetTable from '../components/overview/FleetTable.vue';
import StateTiles from '../components/overview/StateTiles.vue';
import { useSteadyOrder } from '../components/overview/useSteadyOrder';
import '../components/styles.scss';
import { canBeSwitched, isAutoscaled, isUnchecked, matchesSearch, totalsOf, worstFirst } from '../domain/fleet/fleet';
import { mayOffer, type SwitchAction } from '../domain/scaling/pausing';
import { useFleet } from '../live/reads/useFleet';
import { askToPause, resumeAll } from '../live/writes/actions';
import { t } from '../rancher/dashboard/i18n';
import { useUrlQuery } from '../rancher/dashboard/route';
import { TEST_IDS } from '../testIds';

const PAGE_SIZE = 25;

const { list, rows, setVisible, retry } = useFleet();
const query = useUrlQuery(['state', 'q', 'page']);
const filter = (change: Partial<typeof query.value>) => (query.value = { ...query.value, page: '', ...change });

// The field has a value of its own, since the URL follows a moment later and would swallow keystrokes.
const search = ref(query.value.q);
const searchField = useTemplateRef('searchField');

watch(search, (q) => filter({ q }));
watch(() => query.value.q, (q) => document.activeElement === searchField.value || (search.value = q));

const autoscaled = computed(() => rows.value.filter(isAutoscaled));
const matching = computed(() => autoscaled.value
  .filter((row) => (!query.value.state || row.autoscaling.state === query.value.state) && matchesSearch(row, query.value.q))
  .sort(worstFirst));
const totals = computed(() => totalsOf(autoscaled.value.map(({ autoscaling }) => autoscaling)));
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
  () => JSON.stringify(query.value),
);
const { paging, shown } = usePaging(
  () => ordered.value,
  PAGE_SIZE,
  computed(() => Math.floor(Number(query.value.page)) || 1),
);

watch(shown, (current) => setVisible(current.map(({ id }) => id)), { immediate: true });

// Only what the filter lets through is acted on, so that no hidden row is paused by surprise.
const selection = shallowReactive(new Set<string>());
const selected = computed(() => ordered.value.filter(({ id }) => selection.has(id)).map(({ autoscaling }) => autoscaling));
const selectedClusters = computed(() => selected.value.map(({ facts }) => facts.cluster));
const countFor = (action: SwitchAction) => selected.value.filter((autoscaling) => mayOffer(autoscaling, action)).length;
</script>

<template>
  <div class="autoscaling-ui" :data-testid="TEST_IDS.overview">
    <div class="stack overview">
      <div>
        <h1>{{ t('overview.title') }}</h1>
        <p class="quiet">
          {{ list.value ? t('overview.totals', { ...totals, nodes: orDash(totals.nodes) }) : '\u00a0' }}
        </p>
        <p class="quiet" :data-testid="TEST_IDS.progress" :data-unchecked="list.value && progress.unchecked">
          {{ list.value ? t('overview.progress', progress) : '\u00a0' }}
        </p>
      </div>
      <StateTiles
        v-if="list.value"
        :rows="autoscaled"
        :model-value="query.state"
        @update:model-value="filter({ state: $event })"
      />

      <div class="across">
        <template v-if="autoscaled.some(canBeSwitched)">
          <button
            type="button"
            class="btn btn-sm role-secondary"
            :disabled="!countFor('pause')"
            :data-testid="TEST_IDS.pause"
            @click="askToPause(selectedClusters)"
          >
            <i class="icon icon-pause" aria-hidden="true" />{{ t('overview.pause', { count: countFor('pause') }) }}
          </button>
          <button
            type="button"
            class="btn btn-sm role-secondary"
            :disabled="!countFor('resume')"
            :data-testid="TEST_IDS.resume"
            @click="resumeAll(selectedClusters)"
          >
            <i class="icon icon-play" aria-hidden="true" />{{ t('overview.resume', { count: countFor('resume') }) }}
          </button>
        </template>
        <input
          ref="searchField"
          v-model="search"
          type="search"
          class="push"
          :aria-label="t('overview.search')"
          :placeholder="t('overview.search')"
        >
        <button
          type="button"
          class="btn btn-sm role-secondary"
          :disabled="!matching.length"
          @click="download('autoscaling.csv', 'text/csv', fleetCsv(matching))"
        >
          <i class="icon icon-download" aria-hidden="true" />{{ t('actions.csv') }}
        </button>
      </div>

      <ListState
        :reading="{ ...list, value: list.value && {} }"
        :busy="!ordered.length && progress.unchecked > 0"
        :empty="!ordered.length && (autoscaled.length ? t('overview.noMatch') : t('overview.none'))"
        @retry="retry"
      >
        <FleetTable
          :rows="shown"
          :selection="selection"
          @pointerenter="hovered = true"
          @pointerleave="hovered = false"
          @focusin="focused = ($event.target as Element).matches(':focus-visible')"
          @focusout="focused = false"
        />
        <PageControls :paging="paging" @go="filter({ page: String($event) })" />
      </ListState>
    </div>
  </div>
</template>

<style scoped>
.stack.overview {
  gap: 16px;
}

h1 {
  margin: 0 0 4px;
}

input[type='search'] {
  min-width: 220px;
}
</style>
