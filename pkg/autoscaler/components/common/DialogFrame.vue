<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core';
import { onMounted, useId, useTemplateRef } from 'vue';
import { useCloseOnLeaving } from '../../rancher/dashboard/dialogs';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import '../styles.scss';
import ActionButton from './ActionButton.vue';
import NoticeBox from './NoticeBox.vue';
import { useFocusInView } from './useFocusInView';

const props = defineProps<{
  title: string;
  /** The label of the main button. Without one, all that is left is to close. */
  action?: string;
  blocked?: boolean;
  busy?: boolean;
  error?: string;
}>();
const emit = defineEmits<{ submit: []; close: [] }>();

const titleId = useId();
const form = useTemplateRef('form');

// On the window, because focus falls to the body when the focused control goes away.
onKeyStroke('Escape', () => props.busy || emit('close'));
useCloseOnLeaving();

// The summary grows as the user types, and takes its room from the content.
useFocusInView(useTemplateRef('content'));

// The dashboard's modal has no name of its own.
onMounted(() => form.value?.closest('[role="dialog"]')?.setAttribute('aria-labelledby', titleId));
</script>

<template>
  <form
    ref="form"
    class="autoscaling-ui dialog-frame"
    :data-testid="TEST_IDS.dialog"
    novalidate
    @submit.prevent="action && !blocked && !busy && emit('submit')"
    @beforeinput="busy && $event.preventDefault()"
  >
    <h2 :id="titleId" class="wrap">
      {{ title }}
    </h2>
    <div ref="content" class="stack content">
      <slot />
    </div>
    <div class="stack foot">
      <slot name="summary" />
      <NoticeBox
        v-if="error"
        color="error"
        role="alert"
        :data-testid="TEST_IDS.dialogError"
      >
        <span class="wrap">{{ error }}</span>
      </NoticeBox>
      <div class="across">
        <slot name="extra" />
        <ActionButton
          class="push"
          large
          :disabled="busy"
          @click="emit('close')"
        >
          {{ action ? t('dialog.cancel') : t('dialog.close') }}
        </ActionButton>
        <ActionButton
          v-if="action"
          type="submit"
          primary
          large
          :disabled="blocked"
          :busy="busy"
          :data-testid="TEST_IDS.save"
        >
          {{ action }}
        </ActionButton>
      </div>
    </div>
  </form>
</template>

<style scoped>
.dialog-frame {
  display: flex;
  flex-direction: column;
  max-height: 92vh;
}

.dialog-frame > .stack {
  gap: 12px;
}

h2 {
  margin: 0;
  padding: 20px 24px 12px;
  font-size: 18px;
}

.content {
  min-height: 80px;
  padding: 4px 24px 16px;
  overflow-y: auto;
  /* Room for the note or error under a field. */
  scroll-padding-bottom: 32px;
}

.foot {
  flex: none;
  padding: 16px 24px;
  border-top: 1px solid var(--border);
}
</style>
