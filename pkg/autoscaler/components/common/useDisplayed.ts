import { useElementSize } from '@vueuse/core';
import { computed, type ComputedRef, type ShallowRef } from 'vue';

/** Whether the element is laid out. The dashboard keeps an unselected tab mounted and does not tell it. */
export function useDisplayed(element: Readonly<ShallowRef<HTMLElement | null>>): ComputedRef<boolean> {
  const { width } = useElementSize(element);

  return computed(() => width.value > 0);
}
