<script setup lang="ts">
import { dump } from 'js-yaml';
import type { Remedy } from '../../domain/capacity/advice/remedy';
import { t } from '../../rancher/dashboard/i18n';
import CommandLine from '../common/CommandLine.vue';

defineProps<{ remedy: Remedy }>();
</script>

<template>
  <CommandLine v-if="remedy.command" :label="t('savings.copy')" :text="remedy.command" />
  <template v-else-if="remedy.source">
    <p>{{ t('savings.atSource', { manager: remedy.source.manager }) }}</p>
    <CommandLine :label="t('editor.copyYaml')" :text="dump(remedy.source.change)" />
  </template>
</template>
