<script setup lang="ts">
// The steps are shown only once the cluster has been checked, and only if the provider would do it no harm.
import { computed } from 'vue';
import { obstaclesIn, releaseFor } from '../../domain/sources/install/obstacles';
import { RECIPE_STEPS, recipeFor } from '../../domain/sources/install/recipe';
import { usePolling } from '../../live/polling/usePolling';
import { partNeed, readInventory } from '../../live/reads/inventory';
import { say } from '../../live/wording';
import { renewalSettings } from '../../rancher/dashboard/features';
import { t } from '../../rancher/dashboard/i18n';
import CommandLine from '../common/CommandLine.vue';
import IconLabel from '../common/IconLabel.vue';
import ListState from '../common/ListState.vue';
import { useTab } from './useTab';

const { cluster, active, retry } = useTab();
const machines = computed(() => readInventory(cluster.value, 'machines'));
const obstacles = computed(() => obstaclesIn(cluster.value, machines.value.value?.items ?? []));

const recipe = computed(() => {
  const release = releaseFor(cluster.value);

  return release && !obstacles.value.length && recipeFor(cluster.value, release, renewalSettings());
});

usePolling(() => (active() ? [partNeed(cluster.value, 'machines')] : []));
</script>

<template>
  <ListState :reading="{ ...machines, retry }" :empty="false">
    <template v-if="recipe">
      <p>{{ t('start.install') }}</p>
      <ol class="stack steps">
        <li v-for="step in RECIPE_STEPS" :key="step">
          <p class="mb-5">
            {{ t(`recipe.${ step }`) }}
          </p>
          <CommandLine :label="t('alerts.copy')" :text="recipe[step]" />
        </li>
      </ol>
    </template>
    <template v-else>
      <p>{{ t('start.notNow') }}</p>
      <IconLabel v-for="(obstacle, index) in obstacles" :key="index" tone="warning">
        {{ say('obstacle', obstacle) }}
      </IconLabel>
    </template>
  </ListState>
</template>

<style scoped>
.steps {
  --gap-y: 16px;

  margin: 0;
  padding-left: 20px;
}
</style>
