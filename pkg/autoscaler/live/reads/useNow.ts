import { createSharedComposable, useTimestamp } from '@vueuse/core';
import { computed, type ComputedRef, inject, type InjectionKey, provide } from 'vue';
import { SECOND } from '../../domain/kube/duration';
import type { Cluster } from '../../domain/model/cluster';
import { serverNow } from '../../rancher/api/serverClock';

const useTicks = createSharedComposable(() => useTimestamp({ interval: SECOND }));

const CLOCK: InjectionKey<() => string> = Symbol('clock');

/** Times that are shown below this component come from this cluster. */
export const provideClock = (cluster: () => Cluster): void => provide(CLOCK, () => cluster().managementId);

/** The time of the cluster that is on show, or of Rancher, to the second. One timer serves all. */
export function useNow({ ofRancher = false } = {}): ComputedRef<number> {
  const ticks = useTicks();
  const clusterId = ofRancher ? null : inject(CLOCK, null);

  return computed(() => ticks.value && serverNow(clusterId?.()));
}
