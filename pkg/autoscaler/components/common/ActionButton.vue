<script setup lang="ts">
// The shell's button, which every host renders alike. It would submit Rancher's form unless it is told not to.
import { RcButton } from '@components/RcButton';

defineProps<{ primary?: boolean; large?: boolean; icon?: string; busy?: boolean }>();
</script>

<template>
  <RcButton
    type="button"
    :variant="primary ? 'primary' : 'secondary'"
    :size="large ? 'large' : 'medium'"
    :aria-busy="busy"
  >
    <i
      v-if="icon || busy"
      class="icon"
      :class="busy ? 'icon-spinner icon-spin' : icon"
      aria-hidden="true"
    />
    <slot />
  </RcButton>
</template>
