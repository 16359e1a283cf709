import { shallowRef } from 'vue';

const isPast = shallowRef(false);
let frame: number | undefined;

/** Reactive. False until the page that first asks has been painted, so that the dashboard's rows need not wait for our part in them. */
export function isPastFirstPaint(): boolean {
  frame ??= requestAnimationFrame(() => setTimeout(() => (isPast.value = true)));

  return isPast.value;
}
