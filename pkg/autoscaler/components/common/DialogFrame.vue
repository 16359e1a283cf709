<script setup lang="ts">
import { Banner } from '@components/Banner';
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import { t } from '../../rancher/host';
import { TEST_IDS } from '../../testIds';
import '../styles.scss';

const props = defineProps<{ title: string; action: string; blocked?: boolean; busy?: boolean; error?: string }>();
const emit = defineEmits<{ submit: []; close: [] }>();

const titleId = useId();
const form = useTemplateRef('form');

// On the document, because focus falls to the body when the focused control goes away.
const closeOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && !props.busy && emit('close');

onMounted(() => {
  // The dashboard's modal has no name of its own.
  form.value?.closest('[role="dialog"]')?.setAttribute('aria-labelledby', titleId);
  document.addEventListener('keydown', closeOnEscape);
});
onBeforeUnmount(() => document.removeEventListener('keydown', closeOnEscape));
</script>

<template>
  <form
    ref="form"
    class="autoscaling-ui dialog-frame"
    :data-testid="TEST_IDS.dialog"
    novalidate
    @submit.prevent="!blocked && !busy && emit('submit')"
    @beforeinput="busy && $event.preventDefault()"
  >
    <h2 :id="titleId" class="wrap">
      {{ title }}
    </h2>
    <div class="stack content">
      <slot />
    </div>
    <div class="stack foot">
      <slot name="summary" />
      <Banner
        v-if="error"
        color="error"
        role="alert"
        :data-testid="TEST_IDS.dialogError"
      >
        <span class="wrap">{{ error }}</span>
      </Banner>
      <div class="across">
        <slot name="extra" />
        <button
          type="button"
          class="btn role-secondary push"
          :disabled="busy"
          @click="emit('close')"
        >
          {{ t('dialog.cancel') }}
        </button>
        <button
          type="submit"
          class="btn role-primary"
          :disabled="blocked"
          :aria-busy="busy"
          :data-testid="TEST_IDS.save"
        >
          <i v-if="busy" class="icon icon-spinner icon-spin" aria-hidden="true" />
          {{ action }}
        </button>
      </div>
    </div>
  </form>
</template>

<style scoped>
.dialog-frame {
  --gap-y: 12px;
  display: flex;
  flex-direction: column;
  max-height: 92vh;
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
}

.foot {
  flex: none;
  padding: 16px 24px;
  border-top: 1px solid var(--border);
}
</style>
