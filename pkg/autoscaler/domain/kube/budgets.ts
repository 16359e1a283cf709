import { cached } from '../collections';
import type { DisruptionBudget, Pod } from './objects';
import { requirementsOf } from './selector';
import { indexSelectors } from './selectorIndex';

export const disruptionsAllowed = ({ status }: DisruptionBudget): number => status?.disruptionsAllowed ?? 0;

export function budgetFinder(budgets: DisruptionBudget[]): (pod: Pod) => DisruptionBudget[] {
  const known = new WeakMap<Pod, DisruptionBudget[]>();
  // A budget without a selector selects nothing.
  const find = indexSelectors(budgets.filter(({ spec }) => spec?.selector), ({ metadata, spec }) => ({
    namespaces:   [metadata.namespace ?? ''],
    requirements: requirementsOf(spec?.selector ?? {}),
  }));

  return (pod) => cached(known, pod, () => find(pod));
}
