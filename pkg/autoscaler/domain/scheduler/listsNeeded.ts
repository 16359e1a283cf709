import type { Pod } from '../kube/objects';
import type { RuleLists } from './buildLayout';
import { affinityOf, antiAffinityOf, selectsNamespaces } from './podTerms';
import { claimNamesOf } from './storage';

export const STORAGE_LISTS = ['persistentVolumeClaims', 'persistentVolumes', 'storageClasses', 'csiNodes'] as const;

/** The lists without which it is unknown where the `moving` pods can go. */
export function listsNeededBy(moving: Pod[], all: Pod[] = moving): (keyof RuleLists)[] {
  const hasClaims = moving.some((pod) => claimNamesOf(pod).length);
  const looksAtNamespaces = moving.some((pod) => affinityOf(pod).some(selectsNamespaces)) ||
    (moving.length > 0 && all.some((pod) => antiAffinityOf(pod).some(selectsNamespaces)));

  return [...hasClaims ? STORAGE_LISTS : [], ...looksAtNamespaces ? ['namespaces' as const] : []];
}
