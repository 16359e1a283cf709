<script setup lang="ts">
import { computed } from 'vue';
import { wayToStart } from '../../domain/sources/install/wayToStart';
import { t } from '../../rancher/dashboard/i18n';
import { FEATURES_LINK } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import { lazyComponent } from '../common/guarded';
import { useTab } from './useTab';

const InstallRecipe = lazyComponent(() => import(/* webpackChunkName: "tab" */ './InstallRecipe.vue'));

const GUIDE = 'https://github.com/kubernetes/autoscaler/tree/master/cluster-autoscaler/charts/cluster-autoscaler';

const { autoscaling } = useTab();
const way = computed(() => wayToStart(autoscaling.value.facts));
</script>

<template>
  <section class="stack boxed get-started" :data-testid="TEST_IDS.getStarted">
    <h2>{{ t('start.title') }}</h2>
    <p>
      {{ t(`start.${ way.code }`) }}
      <router-link v-if="way.code === 'feature-off'" :to="FEATURES_LINK">
        {{ t('start.features') }}
      </router-link>
    </p>
    <InstallRecipe v-if="way.hasRecipe" />
    <p v-if="way.selfInstall">
      <a :href="GUIDE" target="_blank" rel="noopener noreferrer">{{ t('start.chart') }}</a>
    </p>
  </section>
</template>

<style scoped>
.get-started {
  max-width: 820px;
}
</style>
