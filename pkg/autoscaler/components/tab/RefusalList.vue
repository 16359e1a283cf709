<script setup lang="ts">
import { computed } from 'vue';
import type { Refusal } from '../../domain/scheduler/refusal';
import { t } from '../../rancher/dashboard/i18n';
import ObjectLink from '../common/ObjectLink.vue';

/** All that keeps a pod off one node. `advised` adds what to do about each. */
const props = defineProps<{ refusals: Refusal[]; advised?: boolean }>();

const advice = computed(() => new Set(props.refusals.map(({ code }) => t(`misfit.${ code }.next`))));
</script>

<template>
  <div>
    <ul class="m-0 pl-20">
      <li v-for="({ code, values, object }, index) in refusals" :key="index" :data-refusal="code">
        {{ t(`misfit.${ code }.reason`, values) }}
        <ObjectLink v-if="object" :object="object" />
      </li>
    </ul>
    <div v-if="advised" class="quiet">
      {{ [...advice].join(' ') }}
    </div>
  </div>
</template>
