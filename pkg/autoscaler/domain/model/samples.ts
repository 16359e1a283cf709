// What one node tells about the next node of its pool.
import type { Behaviour } from '../autoscaler/behaviour';
import { groupBy } from '../collections';
import { isReady } from '../kube/nodes';
import { inOrder, type KubeNode, type Strings, type Taint } from '../kube/objects';
import { CANDIDATE_TAINT, keepsPodsOff, REMOVAL_TAINT } from '../kube/taints';
import type { Membership } from './membership';

/** What the clusterapi provider gives every node of an empty pool. */
export const ASSUMED_LABELS: Strings = { 'kubernetes.io/os': 'linux', 'kubernetes.io/arch': 'amd64' };

const CONDITIONS = ['not-ready', 'unreachable', 'unschedulable', 'memory-pressure', 'disk-pressure', 'pid-pressure', 'network-unavailable'];

/** The autoscaler's own list. Any other key under `node.kubernetes.io/` stays. */
const PASSING_KEYS = [
  CANDIDATE_TAINT,
  REMOVAL_TAINT,
  ...CONDITIONS.map((condition) => `node.kubernetes.io/${ condition }`),
  'node.cloudprovider.kubernetes.io/uninitialized',
  'node.cloudprovider.kubernetes.io/shutdown',
  'cloud.google.com/impending-node-termination',
  'NodeWithImpairedVolumes',
];

const STARTUP_PREFIX = /^(startup|ignore)-taint\.cluster-autoscaler\.kubernetes\.io\//;
const STATUS_PREFIX = /^status-taint\.cluster-autoscaler\.kubernetes\.io\//;

const isPassing = ({ key }: Taint): boolean => PASSING_KEYS.includes(key) || STARTUP_PREFIX.test(key) || STATUS_PREFIX.test(key);

export const isStartupTaint = ({ key }: Taint, { flags }: Behaviour): boolean =>
  STARTUP_PREFIX.test(key) || flags['startup-taint'].includes(key) || flags['ignore-taint'].includes(key);

/** The taints that the autoscaler leaves on its copy of a node. */
export const templateTaints = (taints: Taint[], behaviour: Behaviour): Taint[] =>
  taints.filter((taint) => !isPassing(taint) && !isStartupTaint(taint, behaviour) && !behaviour.flags['status-taint'].includes(taint.key));

/** Cluster API's own taints pass too, though the autoscaler does not know that. */
const isLasting = (taint: Taint): boolean => !isPassing(taint) && !taint.key.startsWith('node.cluster.x-k8s.io/');

export const lastingTaints = ({ spec }: KubeNode): Taint[] => spec?.taints?.filter(isLasting) ?? [];

/** Ready, and neither starting, cordoned nor on its way out. */
export function isInService(node: KubeNode): boolean {
  const taints = node.spec?.taints?.filter(keepsPodsOff) ?? [];

  return isReady(node) && !node.spec?.unschedulable && taints.every(isLasting);
}

/** One node of each pool, by pool id, and one in service where there is a choice. */
export function sampleNodes(nodes: KubeNode[], membership: Membership): Map<string, KubeNode> {
  const byPool = groupBy(inOrder(nodes), (node) => membership.ofNode(node)?.id);

  return new Map([...byPool].flatMap(([id, members]) => (id ? [[id, members.find(isInService) ?? members[0]]] : [])));
}
