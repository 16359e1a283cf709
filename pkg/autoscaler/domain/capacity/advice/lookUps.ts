// The objects that a blocker names.
import { cached, groupBy } from '../../collections';
import { budgetFinder } from '../../kube/budgets';
import { type DisruptionBudget, type KubeObject, type ObjectRef, type Pod, refOf, type StatefulSet } from '../../kube/objects';
import { isFinished, refKey, workloadOf } from '../../kube/pods';
import type { Snapshot } from '../../model/snapshot';

export interface LookUps {
  pod(ref: ObjectRef): Pod | undefined;
  budget(ref: ObjectRef): DisruptionBudget | undefined;
  statefulSet(workload: ObjectRef): StatefulSet | undefined;
  podsOf(workload: ObjectRef): Pod[];
  podsUnder(budget: DisruptionBudget): Pod[];
  budgetsOver(pod: Pod): DisruptionBudget[];
}

function byNamespace<T extends KubeObject>(objects: T[] = []): (namespace?: string) => T[] {
  const grouped = groupBy(objects, ({ metadata }) => metadata.namespace);

  return (namespace) => grouped.get(namespace) ?? [];
}

/** Groups a namespace only once it is asked about: most have nothing that keeps a node. */
function indexed<T extends KubeObject>(objectsIn: (namespace?: string) => T[], refFor: (object: T) => ObjectRef): (ref: ObjectRef) => T[] {
  const indexes = new Map<string | undefined, Map<string, T[]>>();
  const indexOf = (namespace?: string) => groupBy(objectsIn(namespace), (object) => refKey(refFor(object)));

  return (ref) => cached(indexes, ref.namespace, () => indexOf(ref.namespace)).get(refKey(ref)) ?? [];
}

export function lookUpsIn({ pods, podDisruptionBudgets, statefulSets }: Snapshot): LookUps {
  const podsIn = byNamespace(pods?.filter((pod) => !isFinished(pod)));
  const budgetsIn = byNamespace(podDisruptionBudgets);
  const podsNamed = indexed(podsIn, (pod) => refOf('Pod', pod));
  const budgetsNamed = indexed(budgetsIn, (budget) => refOf('PodDisruptionBudget', budget));
  const setsNamed = indexed(byNamespace(statefulSets), (set) => refOf('StatefulSet', set));
  const budgetsOver = budgetFinder(podDisruptionBudgets ?? []);
  const coveredIn = new Map<string | undefined, Map<DisruptionBudget, Pod[]>>();

  function coveredPods(namespace?: string): Map<DisruptionBudget, Pod[]> {
    const covered = new Map<DisruptionBudget, Pod[]>();

    podsIn(namespace).forEach((pod) => budgetsOver(pod).forEach((budget) => cached(covered, budget, () => []).push(pod)));

    return covered;
  }

  return {
    budgetsOver,
    pod:         (ref) => podsNamed(ref).at(0),
    budget:      (ref) => budgetsNamed(ref).at(0),
    statefulSet: (workload) => setsNamed(workload).at(0),
    podsOf:      indexed(podsIn, workloadOf),
    podsUnder:   (budget) => cached(coveredIn, budget.metadata.namespace, () => coveredPods(budget.metadata.namespace)).get(budget) ?? [],
  };
}
