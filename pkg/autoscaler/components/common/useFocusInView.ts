import { useResizeObserver } from '@vueuse/core';
import type { Ref } from 'vue';

/** Scrolls a shrinking pane so that its focused control stays visible, unless the user had scrolled away from it. */
export function useFocusInView(pane: Readonly<Ref<HTMLElement | null>>): void {
  let earlierHeight = 0;

  useResizeObserver(pane, ([{ target }]) => {
    const { top, height } = target.getBoundingClientRect();
    const focused = target.querySelector(':focus');

    if (focused) {
      const offset = focused.getBoundingClientRect().top - top;
      const wasVisible = offset >= 0 && offset < earlierHeight;

      if (wasVisible) {
        focused.scrollIntoView({ block: 'nearest' });
      }
    }
    earlierHeight = height;
  });
}
