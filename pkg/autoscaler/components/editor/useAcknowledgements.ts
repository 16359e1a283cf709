import { computed, type ComputedRef, shallowReactive } from 'vue';
import type { Issue } from '../../domain/scaling/validateScaling';
import { say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';

export interface Acknowledgements {
  warnings: ComputedRef<string[]>;
  open: ComputedRef<string[]>;
  accepted: Set<string>;
}

export const warningText = (pool: string, issue: Issue): string => t('editor.ofPool', { pool, text: say('issue', issue) });

/** A warning is accepted by its words, so one whose numbers change has to be accepted again. */
export function useAcknowledgements(texts: () => string[]): Acknowledgements {
  const accepted = shallowReactive(new Set<string>());
  const warnings = computed(texts);

  return { warnings, accepted, open: computed(() => warnings.value.filter((text) => !accepted.has(text))) };
}
