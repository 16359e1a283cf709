import { computed, type ComputedRef } from 'vue';
import { type ClusterAnswer, failedAnswer } from '../../domain/diagnosis/answer';
import type { PendingWorkload } from '../../domain/diagnosis/pending/explainPending';
import { type PoolEvent, withPools } from '../../domain/diagnosis/poolEvents';
import { isUnschedulable } from '../../domain/kube/pods';
import { isReadWhole, type Snapshot } from '../../domain/model/snapshot';
import { dependsOnOtherNodes, listsNeededBy } from '../../domain/scheduler/listsNeeded';
import type { Autoscaling } from '../../domain/state/describe';
import type { Part } from '../../rancher/api/inventory';
import { INTERVALS, RARELY } from '../polling/cadence';
import type { Need } from '../polling/query';
import { usePolling } from '../polling/usePolling';
import { useAnswer } from '../worker/useAnswer';
import { answerOf } from './answer';
import { isWithinReach, partNeed } from './inventory';
import { priorityNeeds, residentsQuery, snapshotOf } from './snapshot';

export interface UseDiagnosisReturn {
  snapshot: ComputedRef<Snapshot>;
  answer: ComputedRef<ClusterAnswer>;
  pending: ComputedRef<PendingWorkload[]>;
  events: ComputedRef<PoolEvent[]>;
  /** What went wrong in the simulation. */
  error: ComputedRef<string | undefined>;
}

const POLLED: Partial<Record<Part, number>> = {
  events:      INTERVALS.open,
  pendingPods: INTERVALS.open,
  nodes:       INTERVALS.visible,
  machines:    INTERVALS.visible,
  machineSets: INTERVALS.visible,
};

/** What it takes to say where the waiting pods can go, and whether the pools can carry the HPAs. */
function partsToSimulate(snapshot: Snapshot): Part[] {
  const { pods = [], horizontalPodAutoscalers: hpas } = snapshot;
  const waiting = pods.filter(isUnschedulable);
  const ofHpas: Part[] = isReadWhole(snapshot) ? ['horizontalPodAutoscalers'] : [];

  if (!waiting.length && !(ofHpas.length && hpas?.length)) {
    return ofHpas;
  }
  if (isReadWhole(snapshot) || waiting.some(dependsOnOtherNodes)) {
    return [...ofHpas, 'daemonSets', 'pods', 'podDisruptionBudgets', ...listsNeededBy(pods)];
  }

  return ['daemonSets', ...listsNeededBy(waiting, pods)];
}

function diagnosisNeeds(autoscaling: Autoscaling, snapshot: Snapshot): Need[] {
  const { cluster } = autoscaling.facts;
  const parts = [...Object.keys(POLLED) as Part[], ...partsToSimulate(snapshot)].filter((part) => isWithinReach(cluster, part));
  const residents = cluster.ready && residentsQuery(autoscaling);

  return [
    ...parts.map((part) => partNeed(cluster, part, POLLED[part])),
    ...priorityNeeds(autoscaling),
    ...residents ? [{ query: residents, attention: 'open' as const, every: RARELY }] : [],
  ];
}

export function useDiagnosis(autoscaling: () => Autoscaling, active: () => boolean): UseDiagnosisReturn {
  const snapshot = computed(() => snapshotOf(autoscaling()));
  const simulated = useAnswer(autoscaling().facts.cluster, 'simulated', () =>
    (active() ? { autoscaling: autoscaling(), snapshot: snapshot.value, detail: null } : null));
  const error = computed(() => simulated.value.error);
  const answer = computed(() =>
    (error.value
      ? failedAnswer(autoscaling(), error.value)
      : answerOf(autoscaling(), snapshot.value, simulated.value.answer ?? undefined)));

  usePolling(() => (active() ? diagnosisNeeds(autoscaling(), snapshot.value) : []));

  return {
    snapshot,
    answer,
    error,
    pending: computed(() => simulated.value.answer?.pending ?? []),
    events:  computed(() => withPools(autoscaling().pools, snapshot.value, answer.value.histories)),
  };
}
