<script setup lang="ts">
import type { Blocker } from '../../domain/forecast/shrink/blocker';
import { t } from '../../rancher/dashboard/i18n';
import ObjectLink from '../common/ObjectLink.vue';
import RefusalList from './RefusalList.vue';

defineProps<{ blocker: Blocker; advised: boolean }>();
</script>

<template>
  <li :data-blocker="blocker.code">
    <ObjectLink v-if="blocker.pod" :object="blocker.pod" />
    {{ t(`blocker.${ blocker.code }.reason`, blocker.values) }}
    <ObjectLink v-if="blocker.budget" :object="blocker.budget" />
    <template v-if="blocker.refusals?.length">
      {{ t('nodes.nearest') }}
      <RefusalList :refusals="blocker.refusals" advised />
    </template>
    <div v-else-if="advised" class="quiet">
      {{ t(`blocker.${ blocker.code }.release`, blocker.values) }}
    </div>
  </li>
</template>
