<script setup lang="ts">
import type { Blocker } from '../../domain/forecast/shrink/blocker';
import type { Cluster } from '../../domain/model/cluster';
import { t } from '../../rancher/dashboard/i18n';
import ObjectLink from '../common/ObjectLink.vue';
import RefusalList from './RefusalList.vue';

defineProps<{ cluster: Cluster; blocker: Blocker; advised: boolean }>();
</script>

<template>
  <li :data-blocker="blocker.code">
    <ObjectLink v-if="blocker.pod" :cluster="cluster" :object="blocker.pod" />
    {{ t(`blocker.${ blocker.code }.reason`, blocker.values) }}
    <ObjectLink v-if="blocker.budget" :cluster="cluster" :object="blocker.budget" />
    <template v-if="blocker.refusals?.length">
      {{ t('nodes.nearest') }}
      <RefusalList :cluster="cluster" :refusals="blocker.refusals" advised />
    </template>
    <div v-else-if="advised" class="quiet">
      {{ t(`blocker.${ blocker.code }.release`, blocker.values) }}
    </div>
  </li>
</template>
