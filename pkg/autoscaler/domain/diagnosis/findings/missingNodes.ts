import type { Machine } from '../../kube/clusterObjects';
import { parseDuration } from '../../kube/duration';
import { timeOf } from '../../kube/objects';
import { effectiveTuning } from '../../model/tuning';
import { forEachPool } from './finding';
import { machineEvidence, machinesWithoutNode, viewMachineFix } from './machineEvidence';

/** Machines that were requested and never became nodes. In a backoff, that finding names them. */
export const missingNodes = forEachPool((pool, found) => {
  const limit = effectiveTuning('provisionTime', pool, found.autoscaling.behaviour);
  // Machines are stamped by Rancher's clock, not by the cluster's.
  const now = found.autoscaling.facts.machineGroupsReadAt ?? found.now;
  const isOverdue = ({ metadata, status }: Machine) =>
    status?.phase === 'Failed' || now - (timeOf(metadata.creationTimestamp) ?? now) > (parseDuration(limit) ?? Infinity);
  const machines = machinesWithoutNode(pool, found).filter(isOverdue);
  const count = Math.max(machines.length, pool.group?.health.longUnregistered ?? 0);

  return count > 0 && pool.group?.scaleUp.status !== 'Backoff' && {
    code:     'missing-nodes',
    severity: 'error',
    values:   { count, limit },
    evidence: machines.map(machineEvidence),
    fix:      viewMachineFix(machines),
  };
});
