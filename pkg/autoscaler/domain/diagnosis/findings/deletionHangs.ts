// A Machine that cannot be deleted stops its pool's rollout, and can hold back scaling.
import { groupBy } from '../../collections';
import { inOrder, refOf } from '../../kube/objects';
import { hangOf } from '../../model/deletions';
import type { Finding, Rule } from './finding';
import { viewMachineFix } from './machineEvidence';

export const deletionHangs: Rule = ({ snapshot, membership, autoscaling, now: clustersTime }) => {
  const now = snapshot.reads?.machines?.readAt ?? autoscaling.facts.machineGroupsReadAt ?? clustersTime;
  const hanging = inOrder(snapshot.machines).flatMap((machine) => {
    const hang = hangOf(machine, now);

    return hang ? { machine, ...hang } : [];
  });

  return [...groupBy(hanging, ({ machine }) => membership.ofMachine(machine))].map(([pool, own]): Finding => ({
    code:     'deletion-hangs',
    severity: 'warning',
    values:   { pool: pool?.name ?? '?', count: own.length },
    since:    Math.min(...own.map(({ since }) => since)),
    evidence: own.map(({ machine, values }) => ({ code: 'machine-hangs', object: refOf('Machine', machine), values })),
    fix:      viewMachineFix(own.map(({ machine }) => machine)),
  }));
};
