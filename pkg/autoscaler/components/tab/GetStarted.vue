<script setup lang="ts">
import { computed } from 'vue';
import { wayToStart } from '../../domain/sources/wayToStart';
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/dashboard/i18n';
import { FEATURES_LINK } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';

const GUIDE = 'https://github.com/kubernetes/autoscaler/tree/master/cluster-autoscaler/charts/cluster-autoscaler';

const props = defineProps<{ autoscaling: Autoscaling }>();

const way = computed(() => wayToStart(props.autoscaling.facts));
</script>

<template>
  <section class="stack get-started" :data-testid="TEST_IDS.getStarted">
    <h2>{{ t('start.title') }}</h2>
    <p>
      {{ t(`start.${ way.code }`) }}
      <router-link v-if="way.code === 'feature-off'" :to="FEATURES_LINK">
        {{ t('start.features') }}
      </router-link>
    </p>
    <template v-if="way.helmValues">
      <p>{{ t('start.install') }}</p>
      <pre tabindex="0">{{ way.helmValues }}</pre>
    </template>
    <p v-if="way.selfInstall">
      <a :href="GUIDE" target="_blank" rel="noopener noreferrer">{{ t('start.chart') }}</a>
    </p>
  </section>
</template>

<style scoped>
.get-started {
  max-width: 820px;
  padding: 16px;
  border: 1px solid var(--sortable-table-top-divider);
  border-radius: var(--border-radius);
}

pre {
  margin: 0;
  overflow: auto;
}
</style>
