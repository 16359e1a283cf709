<script setup lang="ts">
import { ref } from 'vue';
import { messageOf } from '../../domain/message';
import { growl } from '../../rancher/dashboard/dialogs';
import { t } from '../../rancher/dashboard/i18n';
import { download } from '../download';
import ActionButton from './ActionButton.vue';

const props = defineProps<{ fileName: string; text(): string | Promise<string> }>();

const busy = ref(false);

async function save(): Promise<void> {
  busy.value = true;
  try {
    download(props.fileName, await props.text());
  } catch (error) {
    growl('error', t('broken.download', { file: props.fileName }), messageOf(error));
  }
  busy.value = false;
}
</script>

<template>
  <ActionButton icon="icon-download" :busy="busy" @click="busy || save()">
    <slot>{{ t('actions.csv') }}</slot>
  </ActionButton>
</template>
