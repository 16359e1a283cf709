import { onScopeDispose, type Ref, ref, type ShallowRef, watch } from 'vue';

type Observe = (report: (seen: boolean) => void) => IntersectionObserver | ResizeObserver;

function useObserved(element: Readonly<ShallowRef<Element | null>>, observe: Observe): Ref<boolean> {
  const seen = ref(false);
  const observer = observe((value) => (seen.value = value));

  watch(element, (current) => {
    observer.disconnect();
    if (current) {
      observer.observe(current);
    }
  }, { immediate: true, flush: 'post' });
  onScopeDispose(() => observer.disconnect());

  return seen;
}

/** Whether some of the element is within the viewport. */
export const useOnScreen = (element: Readonly<ShallowRef<Element | null>>): Ref<boolean> => useObserved(
  element,
  (report) => new IntersectionObserver((entries) => report(entries[entries.length - 1].isIntersecting)),
);

/** Whether the element is laid out. The dashboard keeps an unselected tab mounted and does not tell it. */
export const useDisplayed = (element: Readonly<ShallowRef<Element | null>>): Ref<boolean> => useObserved(
  element,
  (report) => new ResizeObserver(([{ contentRect }]) => report(contentRect.width > 0)),
);
