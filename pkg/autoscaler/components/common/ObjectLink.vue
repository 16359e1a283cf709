<script setup lang="ts">
import { computed } from 'vue';
import type { ObjectRef } from '../../domain/kube/objects';
import { useCluster } from '../../live/reads/useCluster';
import { objectLink } from '../../rancher/dashboard/links';

/** `clusterId` is for an object that is not in the cluster on show. */
const props = defineProps<{ object: ObjectRef; clusterId?: string; unlinked?: boolean }>();

const cluster = useCluster();
const link = computed(() => !props.unlinked && objectLink({ managementId: props.clusterId ?? cluster.value.managementId }, props.object));
const title = computed(() => `${ props.object.kind } ${ [props.object.namespace, props.object.name].filter(Boolean).join('/') }`);
</script>

<template>
  <router-link
    v-if="link"
    class="wrap"
    :to="link"
    :title="title"
  >
    <span>{{ object.name }}</span>
  </router-link>
  <span v-else class="wrap" :title="title">{{ object.name }}</span>
</template>
