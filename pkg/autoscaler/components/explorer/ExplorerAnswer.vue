<script setup lang="ts">
import type { ObjectRef } from '../../domain/kube/objects';
import { useExploredCluster } from '../../live/reads/useExplored';
import '../styles.scss';
import NodeAnswer from './NodeAnswer.vue';
import PodAnswer from './PodAnswer.vue';

defineProps<{ object: ObjectRef }>();

const cluster = useExploredCluster();
</script>

<template>
  <div v-if="cluster" class="autoscaling-ui">
    <NodeAnswer v-if="object.kind === 'Node'" :cluster="cluster" :name="object.name" />
    <PodAnswer v-else :cluster="cluster" :object="object" />
  </div>
</template>
