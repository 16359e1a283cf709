import { autoUpdate, computePosition, flip, offset, shift } from '@floating-ui/dom';
import { computed, type ComputedRef, nextTick, onScopeDispose, type ShallowRef, shallowRef, watch } from 'vue';

/** Long enough that crossing the column opens nothing, and that the pointer can reach the card. */
export const HOVER_DELAY_MS = 150;
const LEAVE_DELAY_MS = 250;

type ElementRef = Readonly<ShallowRef<HTMLElement | null>>;

export interface UsePopoverReturn {
  isOpen: ComputedRef<boolean>;
  enter(): void;
  leave(): void;
  toggle(): void;
  close(): void;
}

/** One is open at a time. One that was clicked is pinned, and outlasts the pointer. */
const current = shallowRef<{ trigger: ElementRef; pinned: boolean } | null>(null);

export function usePopover(trigger: ElementRef, card: ElementRef): UsePopoverReturn {
  const isOpen = computed(() => current.value?.trigger === trigger);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function later(delay: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function close(): void {
    clearTimeout(timer);
    if (card.value?.contains(document.activeElement)) {
      trigger.value?.focus();
    }
    current.value = isOpen.value ? null : current.value;
  }

  async function toggle(): Promise<void> {
    if (isOpen.value && current.value?.pinned) {
      return close();
    }
    clearTimeout(timer);
    current.value = { trigger, pinned: true };
    await nextTick();
    card.value?.focus({ preventScroll: true });
  }

  /** The card is at the end of the page, so tabbing out of it has to lead back to its row. */
  function onKey(event: KeyboardEvent): void {
    const stops = [...(card.value?.querySelectorAll('a, button') ?? [])];
    const edges = event.shiftKey ? [card.value, stops[0]] : [stops.at(-1)];

    if (event.key === 'Escape' || (event.key === 'Tab' && edges.includes(event.target as HTMLElement))) {
      event.preventDefault();
      close();
    }
  }

  const onPress = ({ target }: Event) => [trigger, card].some(({ value }) => value?.contains(target as Node)) || close();

  watch(
    card,
    (element, _previous, onCleanup) => {
      const anchor = trigger.value;
      const listeners = new AbortController();

      if (element && anchor) {
        document.addEventListener('keydown', onKey, { signal: listeners.signal });
        document.addEventListener('pointerdown', onPress, { signal: listeners.signal });
        onCleanup(() => listeners.abort());
        onCleanup(
          autoUpdate(anchor, element, async() => {
            const { x, y } = await computePosition(anchor, element, {
              strategy:   'fixed',
              placement:  'bottom-start',
              middleware: [offset(6), flip(), shift({ padding: 8, crossAxis: true })],
            });

            Object.assign(element.style, { left: `${ x }px`, top: `${ y }px` });
          }),
        );
      }
    },
    { flush: 'post' },
  );
  onScopeDispose(close);

  return {
    isOpen,
    toggle,
    close,
    enter: () => later(HOVER_DELAY_MS, () => (current.value = current.value?.pinned ? current.value : { trigger, pinned: false })),
    leave: () => later(LEAVE_DELAY_MS, () => current.value?.pinned || close()),
  };
}
