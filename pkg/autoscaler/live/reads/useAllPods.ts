import { computed, type ComputedRef } from 'vue';
import { controllerOf } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import type { Problem } from '../../domain/reading';
import { listsNeededBy } from '../../domain/scheduler/listsNeeded';
import type { Part } from '../../rancher/api/inventory';
import { usePolling } from '../polling/usePolling';
import { isWithinReach, itemsOf, partNeed, readInventory } from './inventory';

export interface Unread {
  part: Part;
  problem: Problem;
}

export interface UseAllPodsReturn {
  /** Each list has been read or refused. */
  isAnswered: ComputedRef<boolean>;
  unread: ComputedRef<Unread[]>;
}

/** Reads all pods, what it takes to move them, and `more`, for as long as the scope lives and `active` holds. */
export function useAllPods(cluster: () => Cluster, active: () => boolean, more: Part[] = []): UseAllPodsReturn {
  const pods = computed(() => itemsOf(cluster(), 'pods'));
  const owners = computed((): Part[] => (pods.value?.some((pod) => controllerOf(pod)?.kind === 'StatefulSet') ? ['statefulSets'] : []));
  const parts = computed((): Part[] => ['pods', 'podDisruptionBudgets', ...listsNeededBy(pods.value ?? []), ...owners.value, ...more]);
  const readings = computed(() => parts.value.map((part) => ({ part, ...readInventory(cluster(), part) })));
  const needs = () => parts.value.filter((part) => isWithinReach(cluster(), part)).map((part) => partNeed(cluster(), part));

  usePolling(() => (active() && cluster().ready ? needs() : []));

  return {
    isAnswered: computed(() => readings.value.every(({ part, value, problem }) => value ?? problem ?? !isWithinReach(cluster(), part))),
    unread:     computed(() => readings.value.flatMap(({ part, problem }) => (problem ? { part, problem } : []))),
  };
}
