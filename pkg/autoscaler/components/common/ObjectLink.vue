<script setup lang="ts">
import { computed } from 'vue';
import type { ObjectRef } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import { objectLink } from '../../rancher/dashboard/links';

const props = defineProps<{ cluster: Cluster; object: ObjectRef; unlinked?: boolean }>();

const link = computed(() => !props.unlinked && objectLink(props.cluster, props.object));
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
