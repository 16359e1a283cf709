// A pool or a zone that fails. Its nodes stay in the cluster, not ready, and count for spread and for the autoscaler's health.
import type { Behaviour } from '../autoscaler/behaviour';
import { groupBy, partition, present } from '../collections';
import { declaredPlace, type Scenario, type Situation } from '../forecast';
import { isReady, zoneOf } from '../kube/nodes';
import { inOrder, type KubeNode } from '../kube/objects';
import { ZONE } from '../kube/selector';
import type { LivePool } from '../model/livePool';
import type { Membership } from '../model/membership';
import type { Loss } from './question';

export interface Outage {
  scenario: Required<Pick<Scenario, 'pools' | 'failed' | 'stopsAutoscaler'>>;
  /** etcd has no majority left, or no API server runs. */
  losesControlPlane: boolean;
  /** The empty pools that may be in the lost zone. They are simulated as if they were not. */
  unlocated: LivePool[];
}

/** Each pool and each zone that has a node. */
export function possibleLosses({ snapshot: { nodes = [] }, membership }: Situation): Loss[] {
  const named = (kind: Loss['kind'], names: (string | undefined)[]) =>
    [...new Set(names)].filter(present).sort().map((name): Loss => ({ kind, name }));

  return [...named('zone', nodes.map(zoneOf)), ...named('pool', nodes.map((node) => membership.ofNode(node)?.name))];
}

function hasTooManyUnready(nodes: KubeNode[], isLost: (node: KubeNode) => boolean, { flags }: Behaviour): boolean {
  const unready = nodes.filter((node) => isLost(node) || !isReady(node)).length;

  return unready > flags['ok-total-unready-count'] && 100 * unready > flags['max-total-unready-percentage'] * nodes.length;
}

function losesControlPlane(lost: KubeNode[], others: KubeNode[], { ofNode }: Membership): boolean {
  const hasRole = (role: 'etcd' | 'controlPlane', label: string) => (node: KubeNode) =>
    ofNode(node)?.[role] || `node-role.kubernetes.io/${ label }` in (node.metadata.labels ?? {});
  const [isEtcd, isControlPlane] = [hasRole('etcd', 'etcd'), hasRole('controlPlane', 'control-plane')];
  // Where no node has the role of etcd, it runs on the control plane.
  const isMember = [...lost, ...others].some(isEtcd) ? isEtcd : isControlPlane;
  const [lostMembers, members] = [lost.filter(isMember), others.filter(isMember)];
  const losesQuorum = lostMembers.length > 0 && 2 * members.filter(isReady).length <= lostMembers.length + members.length;

  return losesQuorum || (lost.some(isControlPlane) && !others.filter(isReady).some(isControlPlane));
}

export function outageOf(situation: Situation, { kind, name }: Loss): Outage {
  const { snapshot: { nodes = [] }, membership, behaviour } = situation;
  const isLost = (node: KubeNode) => (kind === 'zone' ? zoneOf(node) : membership.ofNode(node)?.name) === name;
  const [lost, others] = partition(nodes, isLost);
  const members = groupBy(nodes, membership.ofNode);
  const declaredZone = (pool: LivePool) => declaredPlace(pool, behaviour).labels[ZONE];

  function afterLoss(pool: LivePool): LivePool {
    const own = members.get(pool) ?? [];
    const isLostWhole = own.length ? own.every(isLost) : kind === 'zone' && declaredZone(pool) === name;

    if (isLostWhole) {
      return { ...pool, autoscaled: false };
    }

    return hasTooManyUnready(own, isLost, behaviour) ? { ...pool, activity: 'unhealthy' } : pool;
  }

  const failed = inOrder(lost).map(({ metadata }) => metadata.name);

  return {
    scenario:          { failed, pools: situation.pools.map(afterLoss), stopsAutoscaler: hasTooManyUnready(nodes, isLost, behaviour) },
    losesControlPlane: losesControlPlane(lost, others, membership),
    unlocated:         kind === 'zone' ? situation.pools.filter((pool) => !members.has(pool) && !declaredZone(pool)) : [],
  };
}
