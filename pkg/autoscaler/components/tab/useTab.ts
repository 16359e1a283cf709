// What all the views of the tab rest on.
import { computed, type ComputedRef, inject, type InjectionKey, provide } from 'vue';
import type { Cluster } from '../../domain/model/cluster';
import { type Autoscaling, showsAutoscaler } from '../../domain/state/describe';
import { refreshCluster } from '../../live/polling/thePoller';
import { useAutoscaling } from '../../live/reads/useAutoscaling';
import { provideCluster } from '../../live/reads/useCluster';
import { useDiagnosis, type UseDiagnosisReturn } from '../../live/reads/useDiagnosis';
import { useUrlQuery } from '../../rancher/dashboard/route';
import { TAB_QUERY, type TabQuery } from './views';

export interface Tab extends UseDiagnosisReturn {
  cluster: ComputedRef<Cluster>;
  autoscaling: ComputedRef<Autoscaling>;
  query: TabQuery;
  /** False while another tab of the cluster page is selected. */
  active(): boolean;
  retry(): void;
}

const TAB: InjectionKey<Tab> = Symbol('tab');

export function provideTab(shown: () => Cluster, active: () => boolean): Tab {
  const autoscaling = useAutoscaling(shown, () => (active() ? 'open' : null));
  const diagnosed = useDiagnosis(() => autoscaling.value, () => active() && showsAutoscaler(autoscaling.value));
  const cluster = computed(() => autoscaling.value.facts.cluster);
  const tab = { ...diagnosed, cluster, autoscaling, active, query: useUrlQuery(TAB_QUERY), retry: () => refreshCluster(shown()) };

  provideCluster(shown);
  provide(TAB, tab);

  return tab;
}

export const useTab = (): Tab => inject(TAB) as Tab;
