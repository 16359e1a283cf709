<script setup lang="ts">
import { useExploredCluster } from '../../live/reads/useExplored';
import '../styles.scss';
import ClusterCard from './ClusterCard.vue';

// The dashboard passes its own model of the cluster.
defineOptions({ inheritAttrs: false });

const cluster = useExploredCluster();
</script>

<template>
  <ClusterCard v-if="cluster" :key="cluster.id" :cluster="cluster" />
</template>
