<script setup lang="ts">
import type { AdvisedBlocker } from '../../domain/diagnosis/nodes/explainNodes';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import ObjectLink from '../common/ObjectLink.vue';
import RefusalList from './RefusalList.vue';

/** `isStated`: the line above has said what it is. */
defineProps<{ blocker: AdvisedBlocker; advised: boolean; isStated: boolean }>();
</script>

<template>
  <li :data-blocker="blocker.code">
    <template v-if="!isStated">
      <ObjectLink v-if="blocker.pod" :object="blocker.pod" />
      {{ say('blocker', blocker) }}
      <ObjectLink v-if="blocker.budget" :object="blocker.budget" />
    </template>
    <template v-if="blocker.refusals?.length">
      {{ t('nodes.nearest') }}
      <RefusalList :refusals="blocker.refusals" advised />
    </template>
    <div v-else-if="advised" class="quiet">
      {{ blocker.advice ? say('remedy', blocker.advice) : say('release', blocker) }}
    </div>
  </li>
</template>
