import { computed, type ComputedRef } from 'vue';
import type { Diagnosis } from '../../domain/diagnosis/diagnose';
import { failure } from '../../domain/diagnosis/findings/finding';
import { isUnschedulable } from '../../domain/kube/pods';
import type { Snapshot } from '../../domain/model/snapshot';
import type { Problem } from '../../domain/reading';
import { dependsOnOtherNodes, listsNeededBy } from '../../domain/scheduler/listsNeeded';
import type { Autoscaling } from '../../domain/state/describe';
import type { Part } from '../../rancher/api/inventory';
import { INTERVALS, RARELY } from '../polling/cadence';
import type { Need } from '../polling/query';
import { usePolling } from '../polling/usePolling';
import { useAnswer } from '../worker/useAnswer';
import { isWithinReach, partNeed, readInventory } from './inventory';
import { priorityNeeds, residentsQuery, snapshotOf } from './snapshot';

export const CHECKS = ['events', 'pendingPods', 'nodes', 'machines', 'machineSets', 'machineDeployments', 'autoscalers'] as const;

export interface Gap {
  check: (typeof CHECKS)[number];
  problem: Problem;
}

export interface UseDiagnosisReturn {
  snapshot: ComputedRef<Snapshot>;
  diagnosis: ComputedRef<Diagnosis>;
  isDiagnosed: ComputedRef<boolean>;
  /** What went wrong in working it out. */
  error: ComputedRef<string | undefined>;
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

/** On a larger cluster, all pods are read only where a waiting pod's rules, or another view, need them. */
const NODES_READ_WHOLE = 200;

const NOTHING_YET: Diagnosis = { findings: [], pending: [], events: [], histories: new Map() };

/** What it takes to say where the waiting pods can go. Nothing while none waits. */
function partsForWaitingPods({ pods = [], nodes }: Snapshot): Part[] {
  const waiting = pods.filter(isUnschedulable);
  const readsAll = (!!nodes && nodes.length <= NODES_READ_WHOLE) || waiting.some(dependsOnOtherNodes);
  const allPods: Part[] = readsAll ? ['pods', 'podDisruptionBudgets'] : [];

  return waiting.length ? ['daemonSets', ...allPods, ...listsNeededBy(readsAll ? pods : waiting, pods)] : [];
}

function diagnosisNeeds(autoscaling: Autoscaling, snapshot: Snapshot): Need[] {
  const { cluster } = autoscaling.facts;
  const parts = [...Object.keys(POLLED) as Part[], ...partsForWaitingPods(snapshot)].filter((part) => isWithinReach(cluster, part));
  const residents = cluster.ready && residentsQuery(autoscaling);

  return [
    ...parts.map((part) => partNeed(cluster, part, POLLED[part])),
    ...priorityNeeds(autoscaling),
    ...residents ? [{ query: residents, attention: 'open' as const, every: RARELY }] : [],
  ];
}

export function useDiagnosis(autoscaling: () => Autoscaling, active: () => boolean): UseDiagnosisReturn {
  const snapshot = computed(() => snapshotOf(autoscaling()));
  const problemWith = (check: Gap['check']) =>
    (check === 'pendingPods' ? readInventory(autoscaling().facts.cluster, check) : snapshot.value.reads?.[check])?.problem;

  usePolling(() => (active() ? diagnosisNeeds(autoscaling(), snapshot.value) : []));
  const answered = useAnswer(
    autoscaling().facts.cluster,
    'diagnosis',
    () => (active() ? { snapshot: snapshot.value, detail: null } : null),
  );
  const error = computed(() => answered.value.error);
  const checked = () => CHECKS.map((check) => ({ check, problem: problemWith(check) }));

  return {
    snapshot,
    error,
    diagnosis:   computed(() => answered.value.answer ?? { ...NOTHING_YET, findings: error.value ? [failure(error.value)] : [] }),
    isDiagnosed: computed(() => !!answered.value.answer),
    gaps:        computed(() => checked().filter((gap): gap is Gap => !!gap.problem)),
  };
}
