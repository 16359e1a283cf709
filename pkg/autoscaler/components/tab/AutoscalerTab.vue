<script setup lang="ts">
import { whenever } from '@vueuse/core';
import { computed, ref, useTemplateRef } from 'vue';
import { clusterOfRow, type Row } from '../../rancher/dashboard/clusters';
import { TAB_NAME } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import { lazyComponent } from '../common/guarded';
import { useDisplayed } from '../common/useDisplayed';
import '../styles.scss';

const TabContent = lazyComponent(() => import(/* webpackChunkName: "tab" */ './TabContent.vue'));

const props = defineProps<{ resource: Row }>();

const cluster = computed(() => clusterOfRow(props.resource));
const displayed = useDisplayed(useTemplateRef('root'));
/** The dashboard mounts every tab. Ours loads nothing until it is selected. */
const wasSelected = ref(false);
const isLinked = window.location.hash === `#${ TAB_NAME }`;

whenever(displayed, () => (wasSelected.value = true));
</script>

<template>
  <div ref="root" class="autoscaling-ui" :data-testid="TEST_IDS.tab">
    <TabContent
      v-if="cluster && wasSelected"
      :key="cluster.id"
      :cluster="cluster"
      :active="displayed"
      :is-linked="isLinked"
    />
  </div>
</template>
