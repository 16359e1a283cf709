import { computed, type ComputedRef, ref, watch } from 'vue';

/** The items, a few more in each frame, so that first drawing many rich rows is never one long task. */
export function useGradually<T>(items: () => T[], perFrame: number): ComputedRef<T[]> {
  const drawn = ref(perFrame);

  watch([() => items().length, drawn], ([length], _previous, onCleanup) => {
    const frame = length > drawn.value ? requestAnimationFrame(() => (drawn.value += perFrame)) : 0;

    onCleanup(() => cancelAnimationFrame(frame));
  }, { immediate: true });

  return computed(() => items().slice(0, drawn.value));
}
