import { SECOND } from '../../kube/duration';
import { taintOf } from '../../kube/nodes';
import { inOrder, type KubeNode, type Pod, refOf } from '../../kube/objects';
import { goesWithNode, isFinished } from '../../kube/pods';
import { REMOVAL_TAINT } from '../../kube/taints';
import { hintsAtSlowDrain, LONG_DRAIN } from '../../state/removals';
import { type Case, type Evidence, forEachPool, type Rule } from './finding';

const drainsSince = (node: KubeNode): number => Number(taintOf(node, REMOVAL_TAINT)?.value) * SECOND;

function podsLeftOn({ metadata }: KubeNode, pods: Pod[]): Evidence[] {
  const left = pods.filter((pod) => pod.spec.nodeName === metadata.name && !goesWithNode(pod) && !isFinished(pod));

  return left.map((pod) => ({ code: 'terminating', object: refOf('Pod', pod) }));
}

const slowDrain: Rule = (found) => {
  const { snapshot: { nodes = [], pods = [] }, membership, now } = found;
  const slow = inOrder(nodes.filter((node) => now - drainsSince(node) > LONG_DRAIN));

  return forEachPool((pool) => {
    const node = slow.find((one) => membership.ofNode(one)?.id === pool.id);

    return !!node && {
      code:     'slow-drain',
      severity: 'warning',
      values:   { node: node.metadata.name, provider: pool.provider.name },
      since:    drainsSince(node),
      evidence: podsLeftOn(node, pods),
      fix:      { action: 'open', label: 'view-node', object: refOf('Node', node) },
    };
  })(found);
};

const isHintedAt = ({ autoscaling, snapshot }: Case): boolean => hintsAtSlowDrain(autoscaling.pools, snapshot);

/** A hint makes every screen read the nodes. Without one, only the tab has them. */
export const hintedDrain: Rule = (found) => isHintedAt(found) && slowDrain(found);

export const silentDrain: Rule = (found) => !isHintedAt(found) && slowDrain(found);
