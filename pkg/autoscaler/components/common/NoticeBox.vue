<script setup lang="ts">
// Looks like the shell's Banner, which would bring a 40 kB chunk with it.
defineProps<{ color: 'info' | 'warning' | 'error' }>();
</script>

<template>
  <div class="notice" :style="{ background: `var(--${ color }-banner-bg)`, borderColor: `var(--${ color })` }">
    <slot />
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  align-items: baseline;
  gap: 12px;
  padding: 10px;
  border-left: 4px solid;
}
</style>
