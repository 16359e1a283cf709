// The nodes that the autoscaler copies when it imagines a new one.
import type { Behaviour } from '../autoscaler/behaviour';
import { findCondition, type KubeNode, type Taint } from '../kube/objects';
import { CANDIDATE_TAINT, keepsPodsOff, REMOVAL_TAINT } from '../kube/taints';
import type { Membership } from '../model/membership';

const PASSING_KEYS = [
  CANDIDATE_TAINT,
  REMOVAL_TAINT,
  'cloud.google.com/impending-node-termination',
  'NodeWithImpairedVolumes',
];
const CONDITION_TAINT = /^node\.(kubernetes|cloudprovider\.kubernetes|cluster\.x-k8s)\.io\//;
const STARTUP_OR_STATUS_TAINT = /^(startup|ignore|status)-taint\.cluster-autoscaler\.kubernetes\.io\//;

/** The taint describes a moment of one node, and a new node would not have it for long. */
function isPassing({ key }: Taint): boolean {
  return PASSING_KEYS.includes(key) || CONDITION_TAINT.test(key) || STARTUP_OR_STATUS_TAINT.test(key);
}

export const lastingTaints = ({ spec }: KubeNode): Taint[] => spec?.taints?.filter((taint) => !isPassing(taint)) ?? [];

/** The taints that the autoscaler leaves on a new node. */
export function templateTaints(taints: Taint[], { flags }: Behaviour): Taint[] {
  const namedByFlags = [...flags['startup-taint'], ...flags['ignore-taint'], ...flags['status-taint']];

  return taints.filter((taint) => !isPassing(taint) && !namedByFlags.includes(taint.key));
}

export const isReady = ({ status }: KubeNode): boolean => findCondition(status?.conditions, 'Ready')?.status === 'True';

/** Ready, and neither starting, cordoned nor on its way out. */
export function isInService(node: KubeNode): boolean {
  const taints = node.spec?.taints?.filter(keepsPodsOff) ?? [];

  return isReady(node) && !node.spec?.unschedulable && !taints.some(isPassing);
}

/** One node of each pool, by pool id, and a settled one where there is a choice. */
export function sampleNodes(nodes: KubeNode[], membership: Membership): Map<string, KubeNode> {
  const samples = new Map<string, KubeNode>();

  for (const node of nodes) {
    const id = membership.ofNode(node)?.id;
    const sample = id && samples.get(id);

    if (id && !(sample && isInService(sample))) {
      samples.set(id, node);
    }
  }

  return samples;
}
