<script setup lang="ts">
// The shell's Checkbox brings a 40 kB chunk with it, and takes Enter as a click.
defineProps<{ label: string; hideLabel?: boolean; disabled?: boolean }>();

const checked = defineModel<boolean>({ required: true });
</script>

<template>
  <label class="check-field" :class="{ quiet: disabled }">
    <input v-model="checked" type="checkbox" :disabled="disabled">
    <span class="wrap" :class="{ 'visually-hidden': hideLabel }">{{ label }}</span>
  </label>
</template>

<style scoped>
.check-field {
  position: relative;
  display: inline-flex;
  align-items: flex-start;
  gap: 8px;
  margin-block: 0;
  color: var(--body-text);
  font-size: 14px;
  cursor: pointer;
}

input {
  flex: none;
  width: 16px;
  height: 16px;
  margin: 2px 0 0;
  accent-color: var(--link);
  cursor: inherit;
}
</style>
