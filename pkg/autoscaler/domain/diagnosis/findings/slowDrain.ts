import { MINUTE, SECOND } from '../../kube/duration';
import { taintOf } from '../../kube/nodes';
import { inOrder, type KubeNode, refOf } from '../../kube/objects';
import { goesWithNode, isFinished } from '../../kube/pods';
import { REMOVAL_TAINT } from '../../kube/taints';
import { type Evidence, forEachPool } from './finding';

/** The autoscaler's default for how long a pod may take to end. */
const LONG = 10 * MINUTE;

export const slowDrain = forEachPool((pool, { snapshot: { nodes = [], pods = [] }, membership, now }) => {
  const drainsSince = (node: KubeNode) => Number(taintOf(node, REMOVAL_TAINT)?.value) * SECOND;
  const node = inOrder(nodes).find((one) => now - drainsSince(one) > LONG && membership.ofNode(one)?.id === pool.id);
  const name = node?.metadata.name ?? '';
  const left = pods.filter((pod) => pod.spec.nodeName === name && !goesWithNode(pod) && !isFinished(pod));

  return !!node && {
    code:     'slow-drain',
    severity: 'warning',
    values:   { node: name, provider: pool.provider.name },
    since:    drainsSince(node),
    evidence: left.map((pod): Evidence => ({ code: 'terminating', object: refOf('Pod', pod) })),
    fix:      { action: 'open', label: 'view-node', object: refOf('Node', node) },
  };
});
