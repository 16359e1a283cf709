<script setup lang="ts">
import type { Autoscaling } from '../../domain/state/describe';
import { useCluster } from '../../live/reads/useCluster';
import { t } from '../../rancher/dashboard/i18n';
import { tabLink } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import HaltNotice from '../status/HaltNotice.vue';
import type { View } from '../tab/views';

defineProps<{ heading: string; autoscaling: Autoscaling; view?: View }>();

const cluster = useCluster();
</script>

<template>
  <section class="stack boxed mt-15 mb-15" :aria-label="heading" :data-testid="TEST_IDS.answer">
    <div class="across">
      <span class="quiet">{{ heading }}</span>
      <router-link v-if="view" class="push" :to="tabLink(cluster, view)">
        {{ t('explorer.open') }}
      </router-link>
    </div>
    <HaltNotice :autoscaling="autoscaling" />
    <slot />
  </section>
</template>
