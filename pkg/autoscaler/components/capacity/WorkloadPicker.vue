<script setup lang="ts">
// A search, since a cluster can have thousands of workloads.
import { computed, ref, useId, watch } from 'vue';
import type { KnownWorkload } from '../../domain/capacity/survey';
import { t } from '../../rancher/dashboard/i18n';
import { matchesWords } from '../tab/views';

const SUGGESTIONS = 50;

const props = defineProps<{ workloads: KnownWorkload[] }>();
const emit = defineEmits<{ pick: [workload: KnownWorkload] }>();

const id = useId();
const search = ref('');
const labelOf = ({ ref: { kind, namespace, name } }: KnownWorkload) => `${ namespace }/${ name } (${ kind })`;
const matches = computed(() => props.workloads.filter((workload) => matchesWords(search.value, [labelOf(workload)])));

function pick(workload: KnownWorkload | undefined): void {
  if (workload && search.value) {
    search.value = '';
    emit('pick', workload);
  }
}

/** A workload of exactly that name goes before a larger one whose name only contains it. */
const pickBest = () => pick(matches.value.find(({ ref: { name } }) => name === search.value.trim()) ?? matches.value[0]);

watch(search, (text) => pick(matches.value.find((workload) => labelOf(workload) === text)));
</script>

<template>
  <input
    v-model="search"
    type="search"
    autocomplete="off"
    :list="id"
    :aria-label="t('whatIf.pick')"
    :placeholder="t('whatIf.pick')"
    @keydown.enter.prevent="pickBest"
  >
  <datalist :id="id">
    <option v-for="workload in matches.slice(0, SUGGESTIONS)" :key="labelOf(workload)" :value="labelOf(workload)" />
  </datalist>
  <span v-if="search && !matches.length" class="quiet" role="status">{{ t('whatIf.noMatch') }}</span>
</template>

<style scoped>
input[type='search'] {
  min-width: min(300px, 100%);
}
</style>
