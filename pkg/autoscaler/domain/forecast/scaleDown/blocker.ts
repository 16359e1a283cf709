import { type ObjectRef, type Pod, refOf } from '../../kube/objects';
import { workloadOf } from '../../kube/pods';
import type { Message } from '../../message';
import type { Refusal } from '../../scheduler/refusal';

export const BLOCKERS = [
  'cluster-unhealthy', 'scale-down-off', 'not-autoscaled', 'pool-at-min', 'rollout',
  'scale-down-disabled', 'starting', 'unready', 'removal-fails', 'utilization',
  'until-complete', 'not-replicated', 'min-replica-count', 'system-pod', 'not-safe-to-evict', 'local-storage',
  'disruption-budget', 'two-budgets', 'no-other-node', 'no-room', 'deletion-hangs',
] as const;

/** A standing reason for which the autoscaler keeps a node. */
export interface Blocker extends Message<typeof BLOCKERS[number]> {
  pod?: ObjectRef;
  workload?: ObjectRef;
  budget?: ObjectRef;
  /** For a pod with nowhere to go: what keeps it off the node that comes closest. */
  refusals?: Refusal[];
}

export const heldBy = (pod: Pod, blocker: Blocker): Blocker => ({ ...blocker, pod: refOf('Pod', pod), workload: workloadOf(pod) });
