<script setup lang="ts">
import { computed } from 'vue';
import { type FleetRow, hasStanding, type Standing, STANDINGS } from '../../domain/fleet/fleet';
import { t } from '../../rancher/dashboard/i18n';
import IconLabel from '../common/IconLabel.vue';
import type { Tone } from '../tones';

const LOOKS: Record<Standing, { tone: Tone; icon: string }> = {
  attention: { tone: 'warning', icon: 'icon-warning' },
  scaling:   { tone: 'info', icon: 'icon-chevron-up' },
  paused:    { tone: 'warning', icon: 'icon-pause' },
  fine:      { tone: 'success', icon: 'icon-checkmark' },
};

const props = defineProps<{ rows: FleetRow[] }>();
const selected = defineModel<string>({ required: true });

const counts = computed(() =>
  new Map(STANDINGS.map((standing) => [standing, props.rows.filter((row) => hasStanding(row, standing)).length])));
</script>

<template>
  <div class="fields state-tiles" role="group" :aria-label="t('overview.summary')">
    <button
      v-for="standing in STANDINGS"
      :key="standing"
      type="button"
      class="bare tile"
      :class="{ quiet: !counts.get(standing) }"
      :aria-pressed="selected === standing"
      :data-standing="standing"
      @click="selected = selected === standing ? '' : standing"
    >
      <strong>{{ counts.get(standing) }}</strong>
      <IconLabel :icon="LOOKS[standing].icon" :tone="counts.get(standing) ? LOOKS[standing].tone : 'quiet'">
        {{ t(`standing.${ standing }`) }}
      </IconLabel>
    </button>
  </div>
</template>

<style scoped>
.state-tiles {
  --columns: 4;
}

.tile {
  flex-direction: column;
  align-items: flex-start;
  justify-content: flex-start;
  padding: 6px 10px;
  border: 1px solid var(--sortable-table-top-divider);
  font-size: 13px;
  white-space: normal;
}

.tile:hover {
  background: var(--sortable-table-hover-bg);
}

.tile[aria-pressed='true'] {
  border-color: var(--link);
  box-shadow: inset 0 0 0 1px var(--link);
}

strong {
  font-size: 18px;
}
</style>
