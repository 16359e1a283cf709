import type { ObjectRef } from '../../kube/objects';
import type { Message } from '../../message';

export const BLOCKERS = [
  'cluster-unhealthy', 'scale-down-off', 'not-autoscaled', 'pool-at-min', 'rollout', 'scale-down-disabled', 'utilization',
  'until-complete', 'not-replicated', 'system-pod', 'not-safe-to-evict', 'local-storage', 'disruption-budget', 'no-other-node', 'no-room',
] as const;

/** A standing reason for which the autoscaler keeps a node. */
export interface Blocker extends Message<typeof BLOCKERS[number]> {
  pod?: ObjectRef;
  workload?: ObjectRef;
  budget?: ObjectRef;
}
