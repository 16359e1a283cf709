import type { Behaviour } from '../autoscaler/behaviour';
import { parseDuration } from '../kube/duration';
import { isReady, taintOf } from '../kube/nodes';
import { createdAt, type KubeNode } from '../kube/objects';
import { REMOVAL_TAINT } from '../kube/taints';
import { hangOf } from '../model/deletions';
import { isStartupTaint } from '../model/samples';
import type { Situation } from './situation';

/**
 * `upcoming` is on its way, and `unready` should have been ready by now. `leaving` is being removed, by anyone, and
 * `hanging` has been for too long.
 */
export type Readiness = 'ready' | 'upcoming' | 'unready' | 'leaving' | 'hanging';

export const isBeingRemoved = (readiness: Readiness): boolean => readiness === 'leaving' || readiness === 'hanging';

const GPU_LABELS = [
  'cluster-api/accelerator', 'k8s.amazonaws.com/accelerator', 'cloud.google.com/gke-accelerator', 'kubernetes.azure.com/accelerator',
];

export function awaitsGpu({ metadata: { labels = {} }, status }: KubeNode, { gpuResources }: Behaviour): boolean {
  return GPU_LABELS.some((label) => label in labels) && !gpuResources.some((gpu) => Number(status?.allocatable?.[gpu]) > 0);
}

/** As the autoscaler sees it. A Ready node that has a startup taint, or not yet its GPU, has not started. */
export function readinessOf(node: KubeNode, { behaviour, membership, snapshot, now }: Situation): Readiness {
  const machine = membership.machineOf(node);
  const isStarting = !!node.spec?.taints?.some((taint) => isStartupTaint(taint, behaviour)) || awaitsGpu(node, behaviour);
  const isYoung = now - createdAt(node) < (parseDuration(behaviour.flags['max-node-startup-time']) ?? 0);

  if (machine && hangOf(machine, snapshot.reads?.machines?.readAt ?? now)) {
    return 'hanging';
  }
  if (taintOf(node, REMOVAL_TAINT) || machine?.metadata.deletionTimestamp) {
    return 'leaving';
  }
  if (isReady(node) && !isStarting) {
    return 'ready';
  }

  return isYoung ? 'upcoming' : 'unready';
}
