<script setup lang="ts">
// The review of a save that was not typed in our editor: one of YAML, or of Rancher's own fields.
import { onUnmounted } from 'vue';
import DialogFrame from '../components/common/DialogFrame.vue';
import ChangePreview from '../components/editor/ChangePreview.vue';
import { useAcknowledgements } from '../components/editor/useAcknowledgements';
import WarningList from '../components/editor/WarningList.vue';
import { autoscalingOf } from '../live/reads/useAutoscaling';
import type { ConfirmRequest } from '../live/writes/actions';
import { t } from '../rancher/dashboard/i18n';

defineOptions({ inheritAttrs: false });
const props = defineProps<ConfirmRequest>();
const emit = defineEmits<{ close: [] }>();

const acknowledgements = useAcknowledgements(() => props.warnings);
let isConfirmed = false;

function confirm(): void {
  isConfirmed = true;
  emit('close');
}

onUnmounted(() => props.decide(isConfirmed));
</script>

<template>
  <DialogFrame
    :title="t('form.confirm', { cluster: cluster.name })"
    :action="t('dialog.save')"
    :blocked="acknowledgements.open.value.length > 0"
    @submit="confirm"
    @close="emit('close')"
  >
    <ChangePreview :reviews="reviews" :paused="autoscalingOf(cluster).pause.paused" />
    <WarningList :acknowledgements="acknowledgements" />
  </DialogFrame>
</template>
