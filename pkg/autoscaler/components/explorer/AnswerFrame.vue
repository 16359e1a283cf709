<script setup lang="ts">
import { useCluster } from '../../live/reads/useCluster';
import { t } from '../../rancher/dashboard/i18n';
import { tabLink } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import type { View } from '../tab/views';

defineProps<{ heading: string; view?: View }>();

const cluster = useCluster();
</script>

<template>
  <section class="stack answer" :aria-label="heading" :data-testid="TEST_IDS.answer">
    <div class="across">
      <span class="quiet">{{ heading }}</span>
      <router-link v-if="view" class="push" :to="tabLink(cluster, view)">
        {{ t('explorer.open') }}
      </router-link>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.answer {
  margin: 16px 0;
  padding: 12px 16px;
  border: 1px solid var(--sortable-table-top-divider);
  border-radius: var(--border-radius);
}
</style>
