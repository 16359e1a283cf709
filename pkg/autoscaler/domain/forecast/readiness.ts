import type { Behaviour } from '../autoscaler/behaviour';
import { parseDuration } from '../kube/duration';
import { isReady, taintOf } from '../kube/nodes';
import { createdAt, type KubeNode } from '../kube/objects';
import { REMOVAL_TAINT } from '../kube/taints';
import { isStartupTaint } from '../model/samples';
import type { Situation } from './situation';

/** `upcoming` is on its way, `unready` should have been ready by now, and `leaving` is being removed, by anyone. */
export type Readiness = 'ready' | 'upcoming' | 'unready' | 'leaving';

const GPU_LABELS = [
  'cluster-api/accelerator', 'k8s.amazonaws.com/accelerator', 'cloud.google.com/gke-accelerator', 'kubernetes.azure.com/accelerator',
];

function awaitsGpu({ metadata: { labels = {} }, status }: KubeNode, { gpuResources }: Behaviour): boolean {
  return GPU_LABELS.some((label) => label in labels) && !gpuResources.some((gpu) => Number(status?.allocatable?.[gpu]) > 0);
}

/** As the autoscaler sees it. A Ready node that has a startup taint, or not yet its GPU, has not started. */
export function readinessOf(node: KubeNode, { behaviour, membership, now }: Situation): Readiness {
  const isStarting = !!node.spec?.taints?.some((taint) => isStartupTaint(taint, behaviour)) || awaitsGpu(node, behaviour);
  const isYoung = now - createdAt(node) < (parseDuration(behaviour.flags['max-node-startup-time']) ?? 0);

  if (taintOf(node, REMOVAL_TAINT) || membership.machineOf(node)?.metadata.deletionTimestamp) {
    return 'leaving';
  }
  if (isReady(node) && !isStarting) {
    return 'ready';
  }

  return isYoung ? 'upcoming' : 'unready';
}
