<script setup lang="ts">
import { computed } from 'vue';
import { groupBy } from '../../domain/collections';
import type { FleetRow } from '../../domain/fleet/fleet';
import { STATES } from '../../domain/state/states';
import { t } from '../../rancher/dashboard/i18n';
import IconLabel from '../common/IconLabel.vue';
import { STATE_LOOKS } from '../tones';

// All of them always, so that the table below does not move while they fill in.
const SHOWN = STATES.filter((state) => state !== 'off' && state !== 'checking');

const props = defineProps<{ rows: FleetRow[] }>();
const selected = defineModel<string>({ required: true });

const byState = computed(() => groupBy(props.rows, ({ autoscaling }) => autoscaling.state));
</script>

<template>
  <div class="state-tiles" role="group" :aria-label="t('overview.filterByState')">
    <button type="button" :aria-pressed="!selected" @click="selected = ''">
      <strong>{{ rows.length }}</strong>
      <span>{{ t('overview.all') }}</span>
    </button>
    <button
      v-for="state in SHOWN"
      :key="state"
      type="button"
      :class="{ none: !byState.has(state) }"
      :aria-pressed="selected === state"
      :data-state="state"
      @click="selected = selected === state ? '' : state"
    >
      <strong>{{ byState.get(state)?.length ?? 0 }}</strong>
      <IconLabel :icon="STATE_LOOKS[state].icon" :tone="byState.has(state) ? STATE_LOOKS[state].tone : 'quiet'">
        {{ t(`state.${ state }.label`) }}
      </IconLabel>
    </button>
  </div>
</template>

<style scoped>
.state-tiles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(120px, (100% - 48px) / 7), 1fr));
  gap: 8px;
}

button,
button:hover {
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  justify-content: flex-start;
  padding: 6px 10px;
  border: 1px solid var(--sortable-table-top-divider);
  border-radius: var(--border-radius);
  background: none;
  color: var(--body-text);
  font: inherit;
  font-size: 13px;
  text-align: left;
  white-space: normal;
}

button:hover {
  background: var(--sortable-table-hover-bg);
}

button.none {
  color: var(--quiet);
}

button[aria-pressed='true'] {
  border-color: var(--link);
  box-shadow: inset 0 0 0 1px var(--link);
}

strong {
  font-size: 18px;
}
</style>
