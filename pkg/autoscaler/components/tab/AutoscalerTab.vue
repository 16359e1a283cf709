<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { clusterOfRow, type Row } from '../../rancher/dashboard/clusters';
import { TEST_IDS } from '../../testIds';
import { useDisplayed } from '../common/useDisplayed';
import '../styles.scss';
import TabContent from './TabContent.vue';

const props = defineProps<{ resource: Row }>();

const cluster = computed(() => clusterOfRow(props.resource));
const displayed = useDisplayed(useTemplateRef('root'));
</script>

<template>
  <div ref="root" class="autoscaling-ui" :data-testid="TEST_IDS.tab">
    <TabContent
      v-if="cluster"
      :key="cluster.id"
      :cluster="cluster"
      :active="displayed"
    />
  </div>
</template>
