import type { Health } from '../../autoscaler/status/report';
import { isReady } from '../../kube/nodes';
import { type KubeNode, refOf } from '../../kube/objects';
import type { LivePool } from '../../model/livePool';
import { type Case, type Evidence, forEachPool, type Rule } from './finding';

const fix = { action: 'view-nodes', label: 'view-nodes' } as const;
const counts = ({ ready, registered }: Health, wanted = registered) => ({ ready: ready ?? '?', total: wanted ?? '?' });

export const clusterUnhealthy: Rule = ({ autoscaling }) => {
  const health = autoscaling.report?.health;

  return health?.status === 'Unhealthy' && { code: 'cluster-unhealthy', severity: 'error', values: counts(health), fix };
};

/** The pool's nodes are ready, but the autoscaler counts fewer: its provider cannot match them to the pool. */
function unmatchedNodes(pool: LivePool, { snapshot, membership }: Case): KubeNode[] {
  const ready = snapshot.nodes?.filter((node) => membership.ofNode(node)?.id === pool.id && isReady(node)) ?? [];
  const { registered, unready, notStarted } = pool.group?.health ?? {};

  return !unready && !notStarted && ready.length > (registered ?? Infinity) ? ready : [];
}

const providerIdOf = (node: KubeNode): Evidence =>
  ({ code: 'provider-id', object: refOf('Node', node), values: { id: node.spec?.providerID || 'none' } });

export const poolUnhealthy = forEachPool((pool, found) => {
  const { activity, group } = pool;

  if (!group || activity !== 'unhealthy') {
    return null;
  }
  const unmatched = unmatchedNodes(pool, found);

  if (unmatched.length) {
    const values = { ready: unmatched.length, matched: group.health.registered ?? 0, provider: pool.provider.name };

    return { code: 'unmatched-nodes', severity: 'error', values, evidence: unmatched.map(providerIdOf) };
  }

  return { code: 'pool-unhealthy', severity: 'error', values: counts(group.health, group.target), fix: { ...fix, poolId: pool.id } };
});
