import type { Pod, Taint } from './objects';

export const CANDIDATE_TAINT = 'DeletionCandidateOfClusterAutoscaler';
export const REMOVAL_TAINT = 'ToBeDeletedByClusterAutoscaler';

/** `PreferNoSchedule` only lowers a node's score. */
export const keepsPodsOff = ({ effect }: Taint): boolean => effect !== 'PreferNoSchedule';

export function tolerates({ spec }: Pod, taint: Taint): boolean {
  return !!spec.tolerations?.some(({ key, operator, value = '', effect }) => {
    const isAboutIt = (!effect || effect === taint.effect) && (!key || key === taint.key);

    return isAboutIt && (operator === 'Exists' || value === (taint.value ?? ''));
  });
}
