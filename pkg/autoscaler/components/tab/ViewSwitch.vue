<script setup lang="ts">
// The shell's Tabbed would take over the URL's hash, and be given our own tab again by the extension point.
import { useId, useTemplateRef } from 'vue';
import { t } from '../../rancher/dashboard/i18n';
import { type View, VIEWS } from './views';

defineProps<{ counts: Partial<Record<View, number>> }>();

const view = defineModel<View>({ required: true });
const id = useId();
const strip = useTemplateRef('strip');

function move(by: number): void {
  const index = (VIEWS.indexOf(view.value) + by + VIEWS.length) % VIEWS.length;

  view.value = VIEWS[index];
  strip.value?.querySelectorAll('button')[index].focus();
}
</script>

<template>
  <div>
    <div
      ref="strip"
      class="strip"
      role="tablist"
      :aria-label="t('tab.views')"
      @keydown.left.prevent="move(-1)"
      @keydown.right.prevent="move(1)"
    >
      <button
        v-for="name in VIEWS"
        :id="`${ id }-${ name }`"
        :key="name"
        type="button"
        class="bare view"
        role="tab"
        :aria-selected="name === view"
        :aria-controls="id"
        :tabindex="name === view ? 0 : -1"
        @click="view = name"
      >
        {{ t(`view.${ name }`) }}<span v-if="counts[name]" class="count">{{ counts[name] }}</span>
      </button>
    </div>
    <div :id="id" role="tabpanel" :aria-labelledby="`${ id }-${ view }`">
      <slot />
    </div>
  </div>
</template>

<style scoped>
.strip {
  position: sticky;
  top: 0;
  z-index: 2;
  background: var(--body-bg);
  display: flex;
  flex-wrap: wrap;
  gap: 0 clamp(12px, 1.8vw, 24px);
  margin-bottom: 16px;
  border-bottom: 1px solid var(--sortable-table-top-divider);
}

.view {
  min-height: 36px;
  margin-bottom: -1px;
  border-bottom: 2px solid transparent;
  border-radius: 0;
  color: var(--link);
}

.view[aria-selected='true'] {
  border-bottom-color: var(--link);
  color: var(--body-text);
  font-weight: 600;
}

.count {
  margin-left: 6px;
  padding: 0 7px;
  border-radius: 10px;
  background: var(--warning-banner-bg);
  color: var(--body-text);
  font-size: 12px;
}
</style>
