// The scheduler's rules that depend on a node alone: selectors, node affinity and taints.
import type { NodeSelectorTerm } from 'kubernetes-types/core/v1';
import type { Pod, Strings, Taint } from './objects';
import { meets } from './selector';

export const CANDIDATE_TAINT = 'DeletionCandidateOfClusterAutoscaler';
export const REMOVAL_TAINT = 'ToBeDeletedByClusterAutoscaler';

export interface Place {
  name: string;
  labels: Strings;
  taints: Taint[];
}

function meetsTerm({ name, labels }: Place, { matchExpressions = [], matchFields = [] }: NodeSelectorTerm): boolean {
  return matchExpressions.length + matchFields.length > 0 &&
    matchExpressions.every((requirement) => meets(labels, requirement)) &&
    matchFields.every((requirement) => meets({ 'metadata.name': name }, requirement));
}

export function matchesSelectors({ spec }: Pod, place: Place): boolean {
  const terms = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;

  for (const key in spec.nodeSelector) {
    if (place.labels[key] !== spec.nodeSelector[key]) {
      return false;
    }
  }

  return !terms || terms.some((term) => meetsTerm(place, term));
}

export function untoleratedTaint({ spec }: Pod, { taints }: Place): Taint | undefined {
  return taints.find((taint) => taint.effect !== 'PreferNoSchedule' && !spec.tolerations?.some(({ key, operator, value = '', effect }) => (
    (!effect || effect === taint.effect) && (!key || key === taint.key) && (operator === 'Exists' || value === (taint.value ?? ''))
  )));
}

/** Equal for pods that the rules above treat alike. */
export const placementKey = ({ spec }: Pod): string => JSON.stringify([spec.nodeSelector, spec.affinity?.nodeAffinity, spec.tolerations]);
