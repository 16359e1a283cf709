<script setup lang="ts">
// Parts of a whole, side by side. The figures stand beside it, so a screen reader passes over it.

defineProps<{ parts: { look: 'solid' | 'light' | 'open' | 'warning' | 'unknown'; amount: number }[] }>();
</script>

<template>
  <span class="share-bar" aria-hidden="true">
    <span
      v-for="({ look, amount }, index) in parts.filter((part) => part.amount > 0)"
      :key="index"
      :class="look"
      :style="{ flexGrow: amount }"
    />
  </span>
</template>

<style scoped>
.share-bar {
  display: flex;
  gap: 2px;
  height: var(--bar-height, 8px);
}

.share-bar > span {
  min-width: 3px;
  border-radius: 2px;
}

.solid {
  background: var(--link);
}

.light {
  background: color-mix(in srgb, var(--link) 40%, transparent);
}

.open {
  border: 1px dashed var(--quiet);
}

.warning {
  background: repeating-linear-gradient(135deg, var(--warning) 0 4px, color-mix(in srgb, var(--warning) 45%, transparent) 4px 8px);
}

.unknown {
  background: color-mix(in srgb, var(--quiet) 40%, transparent);
}
</style>
