<script setup lang="ts">
// Text to copy. It scrolls, since a line that wraps in the middle of a flag is misread.
import CopyButton from './CopyButton.vue';

defineProps<{ text: string; label: string }>();
</script>

<template>
  <div class="command-line">
    <pre tabindex="0"><code>{{ text.trimEnd() }}</code></pre>
    <CopyButton :label="label" :text="text" />
  </div>
</template>

<style scoped>
.command-line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: 12px;
}

.command-line pre {
  max-height: 160px;
  padding: 5px 8px;
  font-size: 12px;
  white-space: pre;
}

code {
  padding: 0;
  border: 0;
  background: none;
}
</style>
