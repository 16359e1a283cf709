import { computed, type ComputedRef, shallowReactive } from 'vue';
import type { Issue } from '../../domain/scaling/validateScaling';
import { say } from '../../live/wording';
import { t } from '../../rancher/host';

export interface Acknowledgements {
  warnings: ComputedRef<string[]>;
  open: ComputedRef<string[]>;
  accepted: Set<string>;
}

/** A warning is accepted by its words, so one whose numbers change has to be accepted again. */
export function useAcknowledgements(byPool: () => { pool: string; issues: Issue[] }[]): Acknowledgements {
  const accepted = shallowReactive(new Set<string>());
  const warnings = computed(() =>
    byPool().flatMap(({ pool, issues }) => issues.map((issue) => t('editor.ofPool', { pool, text: say('issue', issue) }))),
  );

  return { warnings, accepted, open: computed(() => warnings.value.filter((text) => !accepted.has(text))) };
}
