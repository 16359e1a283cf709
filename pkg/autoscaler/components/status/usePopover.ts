import { autoUpdate, computePosition, flip, offset, shift } from '@floating-ui/dom';
import { useEventListener } from '@vueuse/core';
import { computed, type ComputedRef, nextTick, onScopeDispose, type ShallowRef, shallowRef, watch } from 'vue';

/** Long enough that crossing the column opens nothing, and that the pointer can reach the card. */
const HOVER_DELAY_MS = 100;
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

  function onPress({ target }: Event): void {
    if (![trigger, card].some(({ value }) => value?.contains(target as Node))) {
      close();
    }
  }

  async function place(anchor: HTMLElement, element: HTMLElement): Promise<void> {
    const middleware = [offset(6), flip(), shift({ padding: 8, crossAxis: true })];
    const { x, y } = await computePosition(anchor, element, { strategy: 'fixed', placement: 'bottom-start', middleware });

    element.style.left = `${ x }px`;
    element.style.top = `${ y }px`;
  }
  const whileOpen = () => (isOpen.value ? document : null);

  useEventListener(whileOpen, 'keydown', onKey);
  useEventListener(whileOpen, 'pointerdown', onPress);
  watch([trigger, card], ([anchor, element], _previous, onCleanup) => {
    if (anchor && element) {
      onCleanup(autoUpdate(anchor, element, () => place(anchor, element)));
    }
  }, { flush: 'post' });
  onScopeDispose(close);

  return {
    isOpen,
    toggle,
    close,
    enter: () => later(HOVER_DELAY_MS, () => (current.value = current.value?.pinned ? current.value : { trigger, pinned: false })),
    leave: () => later(LEAVE_DELAY_MS, () => current.value?.pinned || close()),
  };
}
