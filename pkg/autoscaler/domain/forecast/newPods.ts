// Pods that do not exist yet.
import type { Container } from 'kubernetes-types/core/v1';
import { isExpendable } from '../autoscaler/behaviour';
import { partition } from '../collections';
import type { Pod } from '../kube/objects';
import { goesWithNode } from '../kube/pods';
import { hasAllPods } from '../model/snapshot';
import type { Resident } from '../scheduler/nodeInfo';
import { PODS_UNREAD } from '../scheduler/refusal';
import type { Steps } from '../steps';
import { batchesOf, type Demand, demandsOf } from './grow/demand';
import { Growth } from './grow/growth';
import type { Simulation } from './simulation';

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

/** The scheduler would evict other pods for it rather than let it wait. The value of a PriorityClass is not read. */
function mayPreempt({ spec }: Pod, { nodes }: Simulation): boolean {
  const priority = spec.priority ?? (spec.priorityClassName ? Infinity : 0);
  const isLower = ({ pod }: Resident) => !goesWithNode(pod) && (pod.spec.priority ?? 0) < priority;

  return spec.preemptionPolicy !== 'Never' && [...nodes.values()].some(({ residents }) => residents.some(isLower));
}

/** Puts new pods on the nodes that have room, as the scheduler would. Returns what is left of each. */
export function* schedule(simulation: Simulation, counts: Map<Pod, number>): Steps<Demand[]> {
  const { snapshot, behaviour, layout, nodes } = simulation;
  const demands = [...counts].flatMap(([pod, left]) => demandsOf(simulation, [pod]).map((demand) => ({ ...demand, left })));

  demands.forEach(({ doubts }) => hasAllPods(snapshot) || doubts.push(PODS_UNREAD));
  const [expendable, others] = partition(demands.filter(({ doubts }) => !doubts.length), ({ pod }) => isExpendable(pod, behaviour));
  const preempting = others.filter(({ pod }) => mayPreempt(pod, simulation));

  yield* new Growth(simulation).useFreeRoom([...batchesOf(others, layout), ...batchesOf(expendable, layout)]);
  // They run, but the autoscaler does not see them.
  nodes.forEach((node) => layout.evict(node, ({ pod }) => isExpendable(pod, behaviour)));
  preempting.filter(({ left }) => left).forEach(({ doubts }) => doubts.push({ code: 'preemption' }));

  return demands;
}
