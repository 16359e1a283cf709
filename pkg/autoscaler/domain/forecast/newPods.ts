// Pods that do not exist yet.
import type { Container } from 'kubernetes-types/core/v1';
import { isExpendable } from '../autoscaler/behaviour';
import { cached, partition } from '../collections';
import type { Pod } from '../kube/objects';
import { goesWithNode } from '../kube/pods';
import { hasAllPods } from '../model/snapshot';
import { fits } from '../scheduler/checks';
import type { NodeInfo, Resident } from '../scheduler/nodeInfo';
import type { PodClass } from '../scheduler/podClass';
import { PODS_UNREAD } from '../scheduler/refusal';
import { mapInSteps, type Steps } from '../steps';
import { batchesOf, type Demand, demandsOf } from './grow/demand';
import { Growth } from './grow/growth';
import { destinationsOf, type Simulation } from './simulation';

/** Pods of one workload that the scheduler has not seen yet. One pod may stand in it many times. */
export type NewPods = Pod[];

export const copiesOf = (pod: Pod, count: number): NewPods => new Array(count).fill(pod);

function withDefaults({ resources = {}, ports, ...container }: Container, hostNetwork?: boolean): Container {
  return {
    ...container,
    resources: { requests: { ...resources.limits, ...resources.requests } },
    ports:     ports?.map((port) => (hostNetwork ? { hostPort: port.containerPort, ...port } : port)),
  };
}

/** As the API server would store it, before the scheduler has seen it. */
export function asCreated({ metadata, spec }: Pod): Pod {
  const [containers, initContainers] = [spec.containers, spec.initContainers]
    .map((list) => list?.map((container) => withDefaults(container, spec.hostNetwork)));

  return { metadata: { namespace: 'default', ...metadata }, spec: { ...spec, containers, initContainers, nodeName: undefined } };
}

/** The value of a PriorityClass is not read. */
const priorityOf = ({ spec }: Pod): number => spec.priority ?? (spec.priorityClassName ? Infinity : 0);

/** Whether the scheduler could make room for a pod by evicting others, rather than let it wait. */
function preemptionTest(simulation: Simulation): (demand: Demand) => boolean {
  const { layout } = simulation;
  const isBelow = (priority: number) => ({ pod }: Resident) => priorityOf(pod) < priority && !goesWithNode(pod);
  const nodesByPriority = new Map<number, NodeInfo[]>();
  const known = new Map<PodClass, boolean>();

  function findsVictims({ pod, podClass }: Demand): boolean {
    const priority = priorityOf(pod);
    const hasVictims = ({ residents }: NodeInfo) => residents.some(isBelow(priority));
    const findNodes = () => destinationsOf(simulation).filter(hasVictims);

    return cached(nodesByPriority, priority, findNodes).some((node) => layout.whatIf(() => {
      layout.evict(node, isBelow(priority));

      return fits(podClass, node, layout);
    }));
  }

  return (demand) => demand.pod.spec.preemptionPolicy !== 'Never' && cached(known, demand.podClass, () => findsVictims(demand));
}

/** Puts new pods on the nodes that have room, as the scheduler would. Returns what is left of each entry. */
export function* schedule(simulation: Simulation, arriving: NewPods[]): Steps<Demand[][]> {
  const { snapshot, behaviour, layout, nodes } = simulation;
  const byEntry = arriving.map((pods) => demandsOf(simulation, pods));
  const demands = byEntry.flat();

  if (!demands.length) {
    return byEntry;
  }
  demands.forEach(({ doubts }) => hasAllPods(snapshot) || doubts.push(PODS_UNREAD));
  const [expendable, others] = partition(demands.filter(({ doubts }) => !doubts.length), ({ pod }) => isExpendable(pod, behaviour));
  const mayPreempt = preemptionTest(simulation);

  others.sort((a, b) => Math.sign(priorityOf(b.pod) - priorityOf(a.pod)) || 0);
  yield* new Growth(simulation).useFreeRoom([...batchesOf(others, layout), ...batchesOf(expendable, layout)]);
  if (expendable.length) {
    // They run, but the autoscaler does not see them.
    nodes.forEach((node) => layout.evict(node, ({ pod }) => isExpendable(pod, behaviour)));
  }
  yield* mapInSteps(others, (demand) => demand.left && mayPreempt(demand) && demand.doubts.push({ code: 'preemption' }));

  return byEntry;
}
