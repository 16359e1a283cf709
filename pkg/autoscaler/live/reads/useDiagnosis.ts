import { computed, type ComputedRef } from 'vue';
import { diagnose, type Diagnosis } from '../../domain/diagnosis/diagnose';
import { isUnschedulable } from '../../domain/diagnosis/pending/explainPending';
import { sampleNodes } from '../../domain/forecast/nodeShape';
import type { Pod } from '../../domain/kube/objects';
import { membershipOf } from '../../domain/model/membership';
import type { Snapshot } from '../../domain/model/snapshot';
import type { Problem } from '../../domain/reading';
import type { Autoscaling } from '../../domain/state/describe';
import { podsOnNodes } from '../../rancher/api/inventory';
import { serverNow } from '../../rancher/api/serverClock';
import { INTERVALS, RARELY } from '../polling/cadence';
import { hasMachines } from '../polling/needs';
import type { Need, Query } from '../polling/query';
import { keyOf, poller } from '../polling/thePoller';
import { usePolling } from '../polling/usePolling';
import { inventoryQuery, itemsOf, type Part, readInventory } from './inventory';
import { allInstallationsQuery, machineGroupsQuery, statusQuery } from './queries';

export const CHECKS = ['events', 'pendingPods', 'nodes', 'machines', 'machineSets', 'machineGroups', 'installations'] as const;

export interface Gap {
  check: (typeof CHECKS)[number];
  problem: Problem;
}

export interface UseDiagnosisReturn {
  snapshot: ComputedRef<Snapshot>;
  diagnosis: ComputedRef<Diagnosis>;
  /** What could not be read, and so could not be checked. */
  gaps: ComputedRef<Gap[]>;
}

/** While pods wait: the pods on one node of each pool, whose DaemonSets take room on every new node too. */
function residentsQuery({ facts: { cluster }, pools }: Autoscaling): Query<Pod[]> | null {
  if (!itemsOf(cluster, 'pendingPods')?.some(isUnschedulable)) {
    return null;
  }
  const samples = sampleNodes(itemsOf(cluster, 'nodes') ?? [], membershipOf(pools, itemsOf(cluster, 'machines')));
  const nodes = pools.filter(({ autoscaled }) => autoscaled).flatMap(({ id }) => samples.get(id)?.metadata.name ?? []);

  return { key: keyOf(cluster, `residents/${ nodes }`), load: (signal) => podsOnNodes(cluster, nodes, signal) };
}

export function useDiagnosis(autoscaling: () => Autoscaling, active: () => boolean): UseDiagnosisReturn {
  const cluster = () => autoscaling().facts.cluster;
  const residents = computed(() => residentsQuery(autoscaling()));
  const parts = (): Extract<Part, Gap['check']>[] => [
    'events',
    'pendingPods',
    'nodes',
    ...(hasMachines(cluster()) ? (['machines', 'machineSets'] as const) : []),
  ];

  usePolling((): Need[] => active()
    ? [
      ...parts()
        .filter((part) => readInventory(cluster(), part).problem?.kind !== 'not-ready')
        .map((part): Need => ({
          query:     inventoryQuery(cluster(), part),
          attention: 'open',
          every:     part === 'events' || part === 'pendingPods' ? INTERVALS.open : INTERVALS.visible,
        })),
      ...(residents.value && cluster().ready ? [{ query: residents.value, attention: 'open' as const, every: RARELY }] : []),
    ]
    : []);

  const snapshot = computed((): Snapshot => {
    const pending = itemsOf(cluster(), 'pendingPods')?.filter(({ spec }) => !spec.nodeName);

    return {
      recordedAt:  new Date(serverNow(cluster().managementId)).toISOString(),
      configMap:   autoscaling().facts.status.value?.configMap ?? null,
      events:      itemsOf(cluster(), 'events'),
      nodes:       itemsOf(cluster(), 'nodes'),
      pods:        pending && [...pending, ...((residents.value && poller.read(residents.value).value) ?? [])],
      machines:    itemsOf(cluster(), 'machines'),
      machineSets: itemsOf(cluster(), 'machineSets'),
    };
  });

  const gaps = computed(() => [
    ...parts().map((check) => ({ check, problem: readInventory(cluster(), check).problem })),
    { check: 'machineGroups', problem: poller.read(machineGroupsQuery(cluster())).problem },
    { check: 'installations', problem: poller.read(allInstallationsQuery(cluster())).problem },
  ].filter((gap): gap is Gap => !!gap.problem));

  return {
    snapshot,
    gaps,
    diagnosis: computed(() => diagnose(autoscaling(), snapshot.value, poller.read(statusQuery(cluster())).value?.seen)),
  };
}
