import { computed, type ComputedRef } from 'vue';
import { diagnoseInSteps, type Diagnosis } from '../../domain/diagnosis/diagnose';
import { dependsOnOtherNodes } from '../../domain/forecast/grow/demand';
import { isUnschedulable } from '../../domain/kube/pods';
import type { Snapshot } from '../../domain/model/snapshot';
import type { Problem } from '../../domain/reading';
import { listsNeededBy } from '../../domain/scheduler/listsNeeded';
import type { Autoscaling } from '../../domain/state/describe';
import type { Part } from '../../rancher/api/inventory';
import { INTERVALS, RARELY } from '../polling/cadence';
import type { Need } from '../polling/query';
import { usePolling } from '../polling/usePolling';
import { isWithinReach, partNeed, readInventory } from './inventory';
import { residentsQuery, snapshotOf } from './snapshot';
import { useSteps } from './useSteps';

export const CHECKS = ['events', 'pendingPods', 'nodes', 'machines', 'machineSets', 'machineDeployments', 'autoscalers'] as const;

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

const POLLED: Partial<Record<Part, number>> = {
  events:      INTERVALS.open,
  pendingPods: INTERVALS.open,
  nodes:       INTERVALS.visible,
  machines:    INTERVALS.visible,
  machineSets: INTERVALS.visible,
};

const NOTHING_YET: Diagnosis = { findings: [], pending: [], events: [], histories: new Map() };

/** What it takes to say where the waiting pods can go. Nothing while none waits. */
function partsForWaitingPods({ pods = [] }: Snapshot): Part[] {
  const waiting = pods.filter(isUnschedulable);
  const allPods: Part[] = waiting.some(dependsOnOtherNodes) ? ['pods'] : [];

  return waiting.length ? ['daemonSets', ...allPods, ...listsNeededBy(waiting, pods)] : [];
}

function diagnosisNeeds(autoscaling: Autoscaling, snapshot: Snapshot): Need[] {
  const { cluster } = autoscaling.facts;
  const parts = [...Object.keys(POLLED) as Part[], ...partsForWaitingPods(snapshot)].filter((part) => isWithinReach(cluster, part));
  const residents = cluster.ready && residentsQuery(autoscaling);

  return [
    ...parts.map((part) => partNeed(cluster, part, POLLED[part])),
    ...residents ? [{ query: residents, attention: 'open' as const, every: RARELY }] : [],
  ];
}

export function useDiagnosis(autoscaling: () => Autoscaling, active: () => boolean): UseDiagnosisReturn {
  const snapshot = computed(() => snapshotOf(autoscaling()));
  const problemWith = (check: Gap['check']) =>
    (check === 'pendingPods' ? readInventory(autoscaling().facts.cluster, check) : snapshot.value.reads?.[check])?.problem;

  usePolling(() => (active() ? diagnosisNeeds(autoscaling(), snapshot.value) : []));
  const diagnosis = useSteps(() => diagnoseInSteps(autoscaling(), snapshot.value));
  const checked = () => CHECKS.map((check) => ({ check, problem: problemWith(check) }));

  return {
    snapshot,
    diagnosis: computed(() => diagnosis.value ?? NOTHING_YET),
    gaps:      computed(() => checked().filter((gap): gap is Gap => !!gap.problem)),
  };
}
