import { cached } from '../collections';
import type { Pod } from '../kube/objects';
import { schedulingOf } from '../kube/pods';
import { HOSTNAME } from '../kube/selector';
import type { RuleLists } from './clusterSnapshot';
import { affinityOf, antiAffinityOf, selectsNamespaces, spreadOf } from './podTerms';
import { claimNamesOf } from './storage';

export const STORAGE_LISTS = ['persistentVolumeClaims', 'persistentVolumes', 'storageClasses', 'csiNodes'] as const;

const known = new WeakMap<Pod[], boolean>();

/** It is asked of all pods at each poll. */
const shunByNamespace = (pods: Pod[]): boolean =>
  cached(known, pods, () => pods.some((pod) => antiAffinityOf(pod).some(selectsNamespaces)));

/** The lists without which it is unknown where the `moving` pods can go. */
export function listsNeededBy(moving: Pod[], all: Pod[] = moving): (keyof RuleLists)[] {
  const hasClaims = moving.some((pod) => claimNamesOf(pod).length);
  const looksAtNamespaces = moving.some((pod) => affinityOf(pod).some(selectsNamespaces)) ||
    (moving.length > 0 && shunByNamespace(all));

  return [...hasClaims ? STORAGE_LISTS : [], ...looksAtNamespaces ? ['namespaces' as const] : []];
}

const SHUNNED = /existing pods anti-affinity/;

/** Whether a new node takes this pod depends on the pods of other nodes. */
export function dependsOnOtherNodes(pod: Pod): boolean {
  return affinityOf(pod).length > 0 ||
    spreadOf(pod).length > 0 ||
    antiAffinityOf(pod).some(({ topologyKey }) => topologyKey !== HOSTNAME) ||
    SHUNNED.test(schedulingOf(pod)?.message ?? '');
}
