// What keeps a node, whatever runs on it.
import { cached, present } from '../../collections';
import { isKarpenters } from '../../kube/karpenter';
import type { KubeNode } from '../../kube/objects';
import type { LivePool } from '../../model/livePool';
import { holdsQuorum } from '../../model/pool';
import { isProtected } from '../../model/protection';
import { isGuardedInRollouts, rolloutOf } from '../../model/rollouts';
import type { Snapshot } from '../../model/snapshot';
import { type FailedRemoval, failedRemovals } from '../../state/removals';
import type { NodeGroup } from '../nodeGroup';
import type { Member, Run } from '../run';
import type { Blocker } from './blocker';

const CONTROL_PLANE_LABELS = ['etcd', 'control-plane', 'controlplane', 'master'].map((role) => `node-role.kubernetes.io/${ role }`);

const failuresIn = new WeakMap<Snapshot, Map<string, FailedRemoval>>();

export function notAutoscaled(node: KubeNode, pool: LivePool | undefined): Blocker {
  const { labels = {} } = node.metadata;
  const isControlPlane = holdsQuorum(pool ?? {}) || CONTROL_PLANE_LABELS.some((label) => label in labels);
  const other = isKarpenters(node) ? 'karpenter' : 'worker';

  return { code: 'not-autoscaled', values: { role: isControlPlane ? 'controlPlane' : other } };
}

function poolBlockers(group: NodeGroup, run: Run): (Blocker | false)[] {
  const { pool } = group;
  const { behaviour, snapshot } = run.setup;

  return [
    run.isAtMinimum(group) && { code: 'pool-at-min', values: { min: pool.min ?? 0, held: String(!!pool.hold) } },
    isGuardedInRollouts(pool, behaviour) && !!rolloutOf(pool, snapshot) && { code: 'rollout' },
  ];
}

/** As the run stands now. */
export function nodeRules(run: Run): (member: Member) => Blocker[] {
  const { snapshot, isClusterUnhealthy, behaviour: { flags } } = run.setup;
  const failures = cached(failuresIn, snapshot, () => failedRemovals(snapshot));
  const byGroup = new Map<NodeGroup, ReturnType<typeof poolBlockers>>();

  return ({ node, group, readiness, origin }) => {
    const failure = node && failures.get(node.metadata.name);
    const blockers: (Blocker | false | null | undefined)[] = [
      isClusterUnhealthy && { code: 'cluster-unhealthy' },
      !flags['scale-down-enabled'] && { code: 'scale-down-off' },
      ...group ? cached(byGroup, group, () => poolBlockers(group, run)) : [],
      node && isProtected(node) && { code: 'scale-down-disabled' },
      node && (readiness === 'upcoming' || origin === 'coming') && { code: 'starting' },
      !flags['scale-down-unready-enabled'] && readiness === 'unready' && { code: 'unready' },
      failure && { code: 'removal-fails', values: { ...failure } },
    ];

    return blockers.filter(present);
  };
}
