<script setup lang="ts">
// Text, also for numbers: a number input hides what was typed wrong, and changes under the scroll wheel.
import { useId } from 'vue';
import { TEST_IDS } from '../../testIds';
import IconLabel from './IconLabel.vue';

const { type = 'text' } = defineProps<{
  label: string;
  type?: 'text' | 'datetime-local';
  name?: string;
  hint?: string;
  warning?: string;
  error?: string;
  placeholder?: string;
  numeric?: boolean;
  /** In a table, whose heading says what it is, and which shows its error in the element with this id. */
  notesId?: string;
  disabled?: boolean;
  maxlength?: number;
}>();

const value = defineModel<string>({ required: true });
const id = useId();
</script>

<template>
  <div class="stack tight text-field">
    <label :for="id" :class="{ 'visually-hidden': notesId }">{{ label }}</label>
    <input
      :id="id"
      v-model="value"
      :type="type"
      :data-field="name"
      autocomplete="off"
      spellcheck="false"
      :inputmode="numeric ? 'numeric' : undefined"
      :placeholder="placeholder"
      :disabled="disabled"
      :maxlength="maxlength"
      :aria-invalid="!!error"
      :aria-describedby="notesId ?? `${ id }-note`"
    >
    <div
      v-if="!notesId"
      :id="`${ id }-note`"
      class="note"
      aria-live="polite"
    >
      <IconLabel v-if="error" tone="error" :data-testid="TEST_IDS.fieldError">
        {{ error }}
      </IconLabel>
      <IconLabel v-else-if="warning" tone="warning">
        {{ warning }}
      </IconLabel>
      <span v-else-if="hint" class="quiet wrap">{{ hint }}</span>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.text-field {
  align-items: flex-start;
  position: relative;
  min-width: 0;
}

label {
  margin: 0;
  color: var(--body-text);
}

input[type] {
  width: 100%;
  margin: 0;
  height: 36px;
  padding: 0 10px;
  border: 1px solid var(--input-border);
  border-radius: var(--border-radius);
}

input[type][aria-invalid='true'] {
  border-color: var(--error);
}

input[type='datetime-local'] {
  background: var(--input-bg);
  color: var(--input-text);
  font: inherit;
}

.note {
  font-size: 13px;
}
</style>
