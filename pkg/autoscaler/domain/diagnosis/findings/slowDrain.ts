import { MINUTE, SECOND } from '../../kube/duration';
import { taintOf } from '../../kube/nodes';
import { inOrder, type KubeNode, type Pod, refOf } from '../../kube/objects';
import { goesWithNode, isFinished } from '../../kube/pods';
import { REMOVAL_TAINT } from '../../kube/taints';
import { type Evidence, forEachPool, type Rule } from './finding';

/** The autoscaler's default for how long a pod may take to end. */
const LONG = 10 * MINUTE;

const drainsSince = (node: KubeNode): number => Number(taintOf(node, REMOVAL_TAINT)?.value) * SECOND;

function podsLeftOn({ metadata }: KubeNode, pods: Pod[]): Evidence[] {
  const left = pods.filter((pod) => pod.spec.nodeName === metadata.name && !goesWithNode(pod) && !isFinished(pod));

  return left.map((pod) => ({ code: 'terminating', object: refOf('Pod', pod) }));
}

export const slowDrain: Rule = (found) => {
  const { snapshot: { nodes = [], pods = [] }, membership, now } = found;
  const slow = inOrder(nodes.filter((node) => now - drainsSince(node) > LONG));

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
