import { computed, type ComputedRef, inject, type InjectionKey, provide } from 'vue';
import type { Cluster } from '../../domain/model/cluster';

export const SHOWN_CLUSTER: InjectionKey<ComputedRef<Cluster>> = Symbol('cluster');

/** The links, fixes and times below this component belong to this cluster. */
export const provideCluster = (cluster: () => Cluster): void => provide(SHOWN_CLUSTER, computed(cluster));

export const useCluster = (): ComputedRef<Cluster> => inject(SHOWN_CLUSTER) as ComputedRef<Cluster>;
