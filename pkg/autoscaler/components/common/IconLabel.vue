<script setup lang="ts">
import { type Tone, TONE_ICONS } from '../tones';

defineProps<{ tone: Tone; icon?: string }>();
</script>

<template>
  <span
    class="labelled"
    :class="`tone-${ tone }`"
  >
    <i
      class="icon toned"
      :class="icon ?? TONE_ICONS[tone]"
      aria-hidden="true"
    />
    <span class="wrap"><slot /></span>
  </span>
</template>

<style scoped>
.labelled {
  display: inline-flex;
  align-items: baseline;
  gap: 6px;
}

.icon {
  position: relative;
  top: 0.1em;
  flex: none;
  font-size: 1em;
}
</style>
