<script setup lang="ts">
// A verdict in one line. Its evidence and caveats open on demand.
import { t } from '../../rancher/dashboard/i18n';

defineProps<{ label?: string }>();
</script>

<template>
  <details class="more-details">
    <summary>
      <span class="mr-10"><slot name="headline" /></span>
      <span class="nowrap toggle">{{ label ?? t('actions.why') }} <i class="icon icon-chevron-down" aria-hidden="true" /></span>
    </summary>
    <div class="stack tight mt-5">
      <slot />
    </div>
  </details>
</template>

<style scoped>
.more-details > summary {
  display: block;
  color: inherit;
}

summary > span:empty {
  display: none;
}

.toggle {
  color: var(--link);
}

.icon {
  font-size: 11px;
}

[open] > summary .toggle .icon {
  transform: rotate(180deg);
}
</style>
