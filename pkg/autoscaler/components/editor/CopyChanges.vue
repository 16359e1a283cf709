<script setup lang="ts">
// For clusters that are kept in Git.
import { computed } from 'vue';
import { changesAsHcl, changesAsYaml, hasHclForm } from '../../domain/scaling/gitOps';
import { isWritten, type PoolReview } from '../../domain/scaling/review';
import { t } from '../../rancher/dashboard/i18n';
import CopyButton from '../common/CopyButton.vue';

const props = defineProps<{ reviews: PoolReview[] }>();

const yaml = computed(() => changesAsYaml(props.reviews, (object) => t('editor.yamlHeading', { object })));
const hcl = computed(() => props.reviews.filter(isWritten).every(hasHclForm) && changesAsHcl(props.reviews, t('editor.hclHeading')));
</script>

<template>
  <CopyButton :label="t('editor.copyYaml')" :text="yaml" />
  <CopyButton v-if="hcl" :label="t('editor.copyHcl')" :text="hcl" />
</template>
