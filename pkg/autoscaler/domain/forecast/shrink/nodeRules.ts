// What keeps a node, whatever runs on it.
import { cached, present } from '../../collections';
import { isKarpenters } from '../../kube/karpenter';
import type { KubeNode } from '../../kube/objects';
import type { LivePool } from '../../model/livePool';
import { holdsQuorum } from '../../model/pool';
import { isProtected } from '../../model/protection';
import { isGuardedInRollouts, rolloutOf } from '../../model/rollouts';
import { isReady } from '../samples';
import { type Simulation, sizeOf } from '../simulation';
import type { Blocker } from './blocker';
import { failedRemovals } from './recentEvents';

const CONTROL_PLANE_LABELS = ['etcd', 'control-plane', 'controlplane', 'master'].map((role) => `node-role.kubernetes.io/${ role }`);

export function notAutoscaled(node: KubeNode, pool: LivePool | undefined): Blocker {
  const { labels = {} } = node.metadata;
  const isControlPlane = holdsQuorum(pool ?? {}) || CONTROL_PLANE_LABELS.some((label) => label in labels);
  const other = isKarpenters(node) ? 'karpenter' : 'worker';

  return { code: 'not-autoscaled', values: { role: isControlPlane ? 'controlPlane' : other } };
}

export type MinOf = (pool: LivePool) => number;

export const ownMinimum: MinOf = ({ min }) => min ?? 0;

export function isAtMinimum(simulation: Simulation, pool: LivePool, minOf = ownMinimum): boolean {
  // The pool's own count is newer than the report.
  const size = sizeOf(simulation, pool, pool.count ?? pool.wanted);

  return size !== null && size <= minOf(pool);
}

function poolBlockers(pool: LivePool, simulation: Simulation): Blocker[] {
  const blockers: (Blocker | false)[] = [
    isAtMinimum(simulation, pool) && { code: 'pool-at-min', values: { min: pool.min ?? 0, held: String(!!pool.hold) } },
    isGuardedInRollouts(pool, simulation.behaviour) && !!rolloutOf(pool, simulation.snapshot) && { code: 'rollout' },
  ];

  return blockers.filter(present);
}

export function nodeRules(simulation: Simulation): (node: KubeNode, pool?: LivePool) => Blocker[] {
  const { snapshot, report, behaviour: { flags } } = simulation;
  const failures = failedRemovals(snapshot);
  const byPool = new Map<LivePool, Blocker[]>();

  return (node, pool) => {
    const failure = failures.get(node.metadata.name);
    const blockers: (Blocker | false | undefined)[] = [
      report?.health.status === 'Unhealthy' && { code: 'cluster-unhealthy' },
      !flags['scale-down-enabled'] && { code: 'scale-down-off' },
      ...pool ? cached(byPool, pool, () => poolBlockers(pool, simulation)) : [],
      isProtected(node) && { code: 'scale-down-disabled' },
      !flags['scale-down-unready-enabled'] && !isReady(node) && { code: 'unready' },
      failure && { code: 'removal-fails', values: { ...failure } },
    ];

    return blockers.filter(present);
  };
}
