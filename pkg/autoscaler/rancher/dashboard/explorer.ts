// The objects of the Cluster Explorer's pages. The dashboard keeps them up to date.
import type { KubeObject, Pod } from '../../domain/kube/objects';
import { isUnschedulable } from '../../domain/kube/pods';

export interface Explored extends KubeObject {
  spec?: { replicas?: number };
  status?: Partial<Record<'replicas' | 'readyReplicas' | 'active' | 'ready' | 'desiredNumberScheduled' | 'numberReady', number>>;
}

/** Whether asking is worth it: a workload whose pods are all ready has none that waits. */
export function mayHaveWaitingPods(object: Explored): boolean {
  const { kind, spec, status = {} } = object;

  if (kind === 'Pod') {
    return isUnschedulable(object as Pod);
  }
  const wanted = spec?.replicas ?? status.desiredNumberScheduled ?? status.active ?? 0;
  const ready = status.readyReplicas ?? status.numberReady ?? status.ready ?? 0;

  // In a rollout the old pods are ready while the new one waits.
  return ready < Math.max(wanted, status.replicas ?? 0);
}
