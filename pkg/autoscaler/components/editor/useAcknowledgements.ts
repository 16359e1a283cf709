import { computed, type ComputedRef, shallowReactive } from 'vue';

export interface Acknowledgements {
  warnings: ComputedRef<string[]>;
  open: ComputedRef<string[]>;
  accepted: Set<string>;
}

/** A warning is accepted by its words, so one whose numbers change has to be accepted again. */
export function useAcknowledgements(texts: () => string[], accepted = shallowReactive(new Set<string>())): Acknowledgements {
  const warnings = computed(texts);

  return { warnings, accepted, open: computed(() => warnings.value.filter((text) => !accepted.has(text))) };
}
