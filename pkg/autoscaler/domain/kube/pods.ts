import type { Container, ContainerStatus } from 'kubernetes-types/core/v1';
import { cached } from '../collections';
import { controllerOf, findCondition, type ObjectRef, type Pod, type Strings, timeOf } from './objects';
import { parseQuantity } from './quantity';

/** Amounts as the scheduler counts them: millicores for `cpu`, otherwise bytes or pieces. */
export type Resources = Record<string, number>;

// A cluster has thousands of pods and a few dozen distinct quantities.
const quantities = new Map<string, number>();
const MAX_CACHED = 5000;

function toAmount(resource: string, text: string): number {
  if (quantities.size > MAX_CACHED) {
    quantities.clear();
  }

  return Math.round(cached(quantities, text, () => parseQuantity(text) ?? 0) * (resource === 'cpu' ? 1000 : 1));
}

export function toResources(amounts: Strings | undefined): Resources {
  const resources: Resources = {};

  for (const resource in amounts) {
    resources[resource] = toAmount(resource, amounts[resource]);
  }

  return resources;
}

/** Adds `more` into `total`. */
export function addTo(total: Resources, more: Resources, factor = 1): Resources {
  for (const resource in more) {
    total[resource] = (total[resource] ?? 0) + factor * more[resource];
  }

  return total;
}

/** Raises `total` to at least `other`. */
function atLeast(total: Resources, other: Resources): Resources {
  for (const resource in other) {
    total[resource] = Math.max(total[resource] ?? 0, other[resource]);
  }

  return total;
}

/** A container that is resized in place keeps what it has until the kubelet has followed. A resize that cannot work does not count. */
function requestsOf({ name, resources }: Container, { status }: Pod): Resources {
  const isIt = (container: ContainerStatus) => container.name === name;
  const running = status?.containerStatuses?.find(isIt) ?? status?.initContainerStatuses?.find(isIt);
  const wanted = toResources(resources?.requests);

  if (!running?.resources) {
    return wanted;
  }
  const held = atLeast(toResources(running.resources.requests), toResources(running.allocatedResources));

  return findCondition(status?.conditions, 'PodResizePending')?.reason === 'Infeasible' ? held : atLeast(held, wanted);
}

/** The larger of what the pod needs while it starts and while it runs. Sidecars count towards both. */
export function podRequests(pod: Pod): Resources {
  const { initContainers = [], containers = [], resources, overhead } = pod.spec;
  const total: Resources = {};
  const startingPeak: Resources = {};

  for (const container of initContainers) {
    if (container.restartPolicy === 'Always') {
      addTo(total, requestsOf(container, pod));
    } else {
      atLeast(startingPeak, addTo(requestsOf(container, pod), total));
    }
  }
  containers.forEach((container) => addTo(total, requestsOf(container, pod)));
  Object.assign(atLeast(total, startingPeak), toResources(resources?.requests));

  return addTo(total, toResources(overhead));
}

export const AUTOSCALER_ANNOTATION = 'cluster-autoscaler.kubernetes.io/';

export const isMirror = ({ metadata }: Pod): boolean => metadata.annotations?.['kubernetes.io/config.mirror'] !== undefined;

export const isDaemon = (pod: Pod): boolean =>
  controllerOf(pod)?.kind === 'DaemonSet' || pod.metadata.annotations?.[`${ AUTOSCALER_ANNOTATION }daemonset-pod`] === 'true';

export const isFinished = ({ status }: Pod): boolean => status?.phase === 'Succeeded' || status?.phase === 'Failed';

/** As a disruption budget counts it. Snapshots from before readiness was kept have only the phase. */
export function isHealthy({ metadata, status }: Pod): boolean {
  const ready = findCondition(status?.conditions, 'Ready');

  return !metadata.deletionTimestamp && (ready ? ready.status === 'True' : status?.phase === 'Running');
}

/** What a person would edit to change the pod. */
export function workloadOf(pod: Pod): ObjectRef {
  const { name, namespace, labels } = pod.metadata;
  const owner = controllerOf(pod);
  const hash = `-${ labels?.['pod-template-hash'] }`;

  if (owner?.kind === 'ReplicaSet' && owner.name.endsWith(hash)) {
    return { kind: 'Deployment', namespace, name: owner.name.slice(0, -hash.length) };
  }

  return { kind: owner?.kind ?? 'Pod', namespace, name: owner?.name ?? name };
}

export const refKey = ({ kind, namespace, name }: ObjectRef): string => `${ kind }/${ namespace }/${ name }`;

/** It goes with the node, so it neither blocks nor needs room elsewhere. */
export const goesWithNode = (pod: Pod): boolean => isMirror(pod) || isDaemon(pod);

export const schedulingOf = ({ status }: Pod) => findCondition(status?.conditions, 'PodScheduled');

/** A pod that is preempting others has its room on the node already. */
export const homeOf = ({ spec, status }: Pod): string | undefined => spec.nodeName || status?.nominatedNodeName;

/** The scheduler has tried, and found no node. */
export const isUnschedulable = (pod: Pod): boolean =>
  !homeOf(pod) && !pod.metadata.deletionTimestamp && schedulingOf(pod)?.reason === 'Unschedulable';

export const waitingSince = (pod: Pod): number | null => timeOf(schedulingOf(pod)?.lastTransitionTime ?? pod.metadata.creationTimestamp);

/** Its controller makes another when it is evicted. One that is terminating has been replaced already. */
export const isReplaced = (pod: Pod): boolean => !!controllerOf(pod) && !pod.metadata.deletionTimestamp;

export const toQuantities = (amounts: Resources): Strings =>
  Object.fromEntries(Object.entries(amounts).map(([resource, amount]) => [resource, `${ amount }${ resource === 'cpu' ? 'm' : '' }`]));
