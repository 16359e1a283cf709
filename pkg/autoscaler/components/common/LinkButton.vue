<script setup lang="ts">
defineProps<{ icon?: string }>();
</script>

<template>
  <button type="button" class="bare link-button">
    <i v-if="icon" :class="['icon', icon]" aria-hidden="true" />
    <span><slot /></span>
  </button>
</template>

<style scoped>
.link-button {
  color: var(--link);
}

.link-button:hover {
  text-decoration: underline;
}
</style>
