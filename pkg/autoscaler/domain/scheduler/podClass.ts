// Pods that schedule alike are judged once.
import type { Container, ContainerPort } from 'kubernetes-types/core/v1';
import { isEqual, present, sum } from '../collections';
import type { Pod } from '../kube/objects';
import { goesWithNode, podRequests, type Resources } from '../kube/pods';
import { MEBIBYTE } from '../kube/quantity';
import type { Place } from './place';
import type { Doubt } from './refusal';
import { claimNamesOf, type ResolvedClaim, type Storage } from './storage';
import type { TopologyCounts } from './topology';

export interface PodClass {
  id: number;
  /** The first of them. */
  pod: Pod;
  priority: number;
  /** With one of the resource `pods`. */
  requests: Resources;
  /** What scoring assumes for its containers that request nothing. */
  assumed: Resources;
  hostPorts: ContainerPort[];
  claims: ResolvedClaim[];
  goesWithNode: boolean;
  isTerminating: boolean;
  /** What about it was not read, or is not simulated. */
  doubts: Doubt[];
  /** A node for each of its pods that has one. */
  placedOn: Place[];
  countedIn: TopologyCounts[];
}

/** One replica. */
export interface PodInfo {
  pod: Pod;
  podClass: PodClass;
}

const ASSUMED = { cpu: 100, memory: 200 * MEBIBYTE };

function assumedFor({ spec: { containers = [] } }: Pod, resource: keyof typeof ASSUMED): number {
  return sum(containers.map(({ resources }) => (resources?.requests?.[resource] === undefined ? ASSUMED[resource] : 0)));
}

function hostPortsOf({ spec: { containers = [], initContainers = [] } }: Pod): ContainerPort[] {
  const sidecars = initContainers.filter(({ restartPolicy }) => restartPolicy === 'Always');

  return [...containers, ...sidecars].flatMap(({ ports = [] }) => ports).filter(({ hostPort }) => hostPort);
}

function unsimulated({ spec: { schedulerName = 'default-scheduler', resourceClaims, priority, priorityClassName } }: Pod): Doubt[] {
  const isPriorityUnknown = !!priorityClassName && priority === undefined && !priorityClassName.startsWith('system-');
  const doubts: (Doubt | false)[] = [
    schedulerName !== 'default-scheduler' && { code: 'other-scheduler', values: { scheduler: schedulerName } },
    !!resourceClaims?.length && { code: 'resource-claims' },
    isPriorityUnknown && { code: 'priority-class', values: { name: priorityClassName } },
  ];

  return doubts.filter(present);
}

export function newPodClass(pod: Pod, id: number, storage: Storage): PodClass {
  const { claims, doubts } = storage.resolve(pod);

  return {
    id,
    pod,
    claims,
    priority:      pod.spec.priority ?? (pod.spec.priorityClassName?.startsWith('system-') ? 2e9 : 0),
    requests:      { cpu: 0, memory: 0, pods: 1, ...podRequests(pod) },
    assumed:       { cpu: assumedFor(pod, 'cpu'), memory: assumedFor(pod, 'memory') },
    hostPorts:     hostPortsOf(pod),
    goesWithNode:  goesWithNode(pod),
    isTerminating: !!pod.metadata.deletionTimestamp,
    doubts:        [...unsimulated(pod), ...doubts],
    placedOn:      [],
    countedIn:     [],
  };
}

function askAlike(a: Container[] = [], b: Container[] = []): boolean {
  return a === b || (a.length === b.length && a.every(({ resources, ports, restartPolicy }, index) => {
    const other = b[index];

    return restartPolicy === other.restartPolicy && isEqual(resources?.requests, other.resources?.requests) && isEqual(ports, other.ports);
  }));
}

const COMPARED = [
  'priority', 'priorityClassName', 'preemptionPolicy', 'resources', 'overhead', 'nodeSelector', 'affinity', 'tolerations',
  'topologySpreadConstraints', 'schedulerName', 'resourceClaims',
] as const;

const mayBeResized = ({ status }: Pod): boolean => !!status?.containerStatuses?.some(({ resources }) => resources);

export function scheduleAlike(a: Pod, b: Pod): boolean {
  // Spread does not count a pod that is terminating.
  const areBothLeaving = !a.metadata.deletionTimestamp === !b.metadata.deletionTimestamp;
  const holdAlike = () => a.status === b.status || !(mayBeResized(a) || mayBeResized(b)) || isEqual(podRequests(a), podRequests(b));

  return areBothLeaving &&
    isEqual(a.metadata.labels, b.metadata.labels) &&
    askAlike(a.spec.containers, b.spec.containers) &&
    askAlike(a.spec.initContainers, b.spec.initContainers) &&
    COMPARED.every((field) => isEqual(a.spec[field], b.spec[field])) &&
    (!(a.spec.volumes ?? b.spec.volumes) || isEqual(claimNamesOf(a), claimNamesOf(b))) &&
    goesWithNode(a) === goesWithNode(b) &&
    holdAlike();
}
