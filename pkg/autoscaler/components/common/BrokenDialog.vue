<script setup lang="ts">
import { onMounted, onUnmounted } from 'vue';
import { useCloseOnLeaving } from '../../rancher/dashboard/dialogs';
import { t } from '../../rancher/dashboard/i18n';
import BrokenPart from './BrokenPart.vue';

defineOptions({ inheritAttrs: false });
/** A save may be waiting for `decide`. */
const props = defineProps<{ error?: string; decide?(isConfirmed: boolean): void }>();
const emit = defineEmits<{ close: [] }>();

const closeOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && emit('close');

useCloseOnLeaving();
onMounted(() => window.addEventListener('keydown', closeOnEscape));
onUnmounted(() => {
  window.removeEventListener('keydown', closeOnEscape);
  props.decide?.(false);
});
</script>

<template>
  <div class="p-20">
    <BrokenPart :error="error" />
    <div class="mt-20 text-right">
      <button type="button" class="btn role-secondary" @click="emit('close')">
        {{ t('dialog.close') }}
      </button>
    </div>
  </div>
</template>
