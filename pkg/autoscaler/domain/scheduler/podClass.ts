// Pods that schedule alike are judged once.
import type { Container, ContainerPort } from 'kubernetes-types/core/v1';
import { cached, present } from '../collections';
import { controllerOf, type Pod } from '../kube/objects';
import { podRequests, type Resources } from '../kube/pods';
import type { Doubt } from './refusal';
import { claimNamesOf, type ResolvedClaim, type Storage } from './storage';
import { NO_TIES, type Ties } from './ties';

export interface PodClass {
  id: number;
  /** The first of them. */
  pod: Pod;
  /** With one of the resource `pods`. */
  requests: Resources;
  hostPorts: ContainerPort[];
  claims: ResolvedClaim[];
  ties: Ties;
  /** What about it was not read, or is not simulated. */
  doubts: Doubt[];
}

/** Where it goes depends on no other pod but for room, and no other pod's place depends on it. */
export function isIndependent({ hostPorts, claims, ties }: PodClass): boolean {
  return !hostPorts.length && !claims.length && ties === NO_TIES;
}

function hostPortsOf({ spec: { containers = [], initContainers = [] } }: Pod): ContainerPort[] {
  const sidecars = initContainers.filter(({ restartPolicy }) => restartPolicy === 'Always');

  return [...containers, ...sidecars].flatMap(({ ports = [] }) => ports).filter(({ hostPort }) => hostPort);
}

function unsimulated({ spec: { schedulerName = 'default-scheduler', resourceClaims } }: Pod): Doubt[] {
  const doubts: (Doubt | false)[] = [
    schedulerName !== 'default-scheduler' && { code: 'other-scheduler', values: { scheduler: schedulerName } },
    !!resourceClaims?.length && { code: 'resource-claims' },
  ];

  return doubts.filter(present);
}

/** For JSON data. It runs on every pod, so it makes no arrays of keys. */
function isEqual(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) {
    return a === b;
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  }
  const [first, second] = [a, b] as Record<string, unknown>[];

  for (const key in first) {
    if (!isEqual(first[key], second[key])) {
      return false;
    }
  }
  for (const key in second) {
    if (!(key in first)) {
      return false;
    }
  }

  return true;
}

function askAlike(a: Container[] = [], b: Container[] = []): boolean {
  return a.length === b.length && a.every(({ resources, ports, restartPolicy }, index) => {
    const other = b[index];

    return restartPolicy === other.restartPolicy && isEqual(resources?.requests, other.resources?.requests) && isEqual(ports, other.ports);
  });
}

const COMPARED = [
  'resources', 'overhead', 'nodeSelector', 'affinity', 'tolerations', 'topologySpreadConstraints', 'schedulerName', 'resourceClaims',
] as const;

function scheduleAlike(a: Pod, b: Pod): boolean {
  // Spread does not count a pod that is terminating.
  const areBothLeaving = !a.metadata.deletionTimestamp === !b.metadata.deletionTimestamp;

  return areBothLeaving &&
    isEqual(a.metadata.labels, b.metadata.labels) &&
    askAlike(a.spec.containers, b.spec.containers) &&
    askAlike(a.spec.initContainers, b.spec.initContainers) &&
    COMPARED.every((field) => isEqual(a.spec[field], b.spec[field])) &&
    isEqual(claimNamesOf(a), claimNamesOf(b));
}

/** A controller's pods are mostly of one kind, and of a few while they are being resized or replaced. */
const CLASSES_COMPARED = 3;

/** A pod is compared with the newest classes of its controller only. Two classes where one would do cost nothing but time. */
export function classifier(storage: Storage): (pod: Pod) => PodClass {
  const byController = new Map<string, PodClass[]>();
  let classes = 0;

  function newClass(pod: Pod): PodClass {
    const { claims, doubts } = storage.resolve(pod);

    return {
      pod,
      claims,
      id:        classes++,
      requests:  { pods: 1, ...podRequests(pod) },
      hostPorts: hostPortsOf(pod),
      ties:      NO_TIES,
      doubts:    [...unsimulated(pod), ...doubts],
    };
  }

  return (pod) => {
    const controller = `${ pod.metadata.namespace }/${ controllerOf(pod)?.name }`;
    const newest = cached(byController, controller, () => []);
    const alike = newest.find((podClass) => scheduleAlike(podClass.pod, pod));

    if (alike) {
      return alike;
    }
    newest.unshift(newClass(pod));
    newest.splice(CLASSES_COMPARED);

    return newest[0];
  };
}
