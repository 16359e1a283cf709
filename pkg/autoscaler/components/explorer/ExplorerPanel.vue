<script setup lang="ts">
// On the page of a pod, a workload or a node. The code that answers is loaded only where there may be something to say.
import { computed } from 'vue';
import { refOf } from '../../domain/kube/objects';
import { refKey } from '../../domain/kube/pods';
import { type Explored, mayHaveWaitingPods } from '../../rancher/dashboard/explorer';
import { lazyComponent } from '../common/guarded';

const ExplorerAnswer = lazyComponent(() => import(/* webpackChunkName: "tab" */ './ExplorerAnswer.vue'));

const props = defineProps<{ resource: Explored }>();

const object = computed(() => refOf(props.resource.kind ?? '', props.resource));
</script>

<template>
  <ExplorerAnswer v-if="object.kind === 'Node' || mayHaveWaitingPods(resource)" :key="refKey(object)" :object="object" />
</template>
