import { createSharedComposable, useTimestamp } from '@vueuse/core';
import { computed, type ComputedRef, inject } from 'vue';
import { SECOND } from '../../domain/kube/duration';
import { serverNow } from '../../rancher/api/serverClock';
import { SHOWN_CLUSTER } from './useCluster';

const useTicks = createSharedComposable(() => useTimestamp({ interval: SECOND }));

/** The time of the cluster that is on show, or of Rancher, to the second. One timer serves all. */
export function useNow({ ofRancher = false } = {}): ComputedRef<number> {
  const ticks = useTicks();
  const cluster = ofRancher ? null : inject(SHOWN_CLUSTER, null);

  return computed(() => ticks.value && serverNow(cluster?.value.managementId));
}
