// What a pool's next node would look like.
import type { KubeNode, Pod, Strings, Taint } from '../kube/objects';
import { CANDIDATE_TAINT, type Place, REMOVAL_TAINT } from '../kube/placement';
import { addTo, goesWithNode, isFinished, podRequests, type Resources, toResources } from '../kube/pods';
import type { Membership } from '../model/membership';
import type { Pool } from '../model/pool';
import { OTHER_KEYS, settingOf } from '../model/providers';
import { type Capacity, parseLabels, parseTaints } from '../model/settings';

export interface NodeShape extends Place {
  /** What is left for other pods once the DaemonSets have theirs. Null where nothing tells a node's size. */
  room: Resources | null;
}

/** What the autoscaler takes a node of an empty pool to have. */
export const ASSUMED_LABELS: Strings = { 'kubernetes.io/os': 'linux', 'kubernetes.io/arch': 'amd64' };

/** Taints that describe a moment of one node, and that a new node would not have. */
function isPassing({ key }: Taint): boolean {
  return key === CANDIDATE_TAINT || key === REMOVAL_TAINT || /^node\.(kubernetes|cloudprovider\.kubernetes|cluster\.x-k8s)\.io\//.test(key);
}

export const lastingTaints = ({ spec }: KubeNode): Taint[] => spec?.taints?.filter((taint) => !isPassing(taint)) ?? [];

/** One node of each pool, by pool id, and a settled one where there is a choice. */
export function sampleNodes(nodes: KubeNode[], membership: Membership): Map<string, KubeNode> {
  const samples = new Map<string, KubeNode>();

  for (const node of nodes) {
    const id = membership.ofNode(node)?.id;

    if (id && (!samples.has(id) || samples.get(id)?.spec?.taints?.some(isPassing))) {
      samples.set(id, node);
    }
  }

  return samples;
}

export function shapeOfNode(node: KubeNode, pods: Pod[]): NodeShape {
  const residents = pods.filter((pod) => pod.spec.nodeName === node.metadata.name && goesWithNode(pod) && !isFinished(pod));

  return {
    name:   '',
    labels: { ...node.metadata.labels, 'kubernetes.io/hostname': '' },
    taints: lastingTaints(node),
    room:   residents.reduce((room, pod) => addTo(room, podRequests(pod), -1), toResources(node.status?.allocatable)),
  };
}

/** For an empty pool: what the autoscaler is told about its nodes. */
export function declaredShape(pool: Pool): NodeShape {
  const declared = (setting: Capacity) => settingOf(pool, setting);
  const [cpu, memory, gpus] = [declared('cpu'), declared('memory'), declared('gpuCount')];
  const disk = declared('disk') ?? pool.annotations[OTHER_KEYS.disk];
  const extras = { ...disk && { 'ephemeral-storage': disk }, ...gpus && { [declared('gpuType') ?? 'nvidia.com/gpu']: gpus } };

  return {
    name:   '',
    labels: { ...ASSUMED_LABELS, ...pool.labels, ...parseLabels(declared('labels')) },
    taints: [...pool.taints, ...parseTaints(declared('taints'))],
    room:   cpu && memory ? toResources({ cpu, memory, ...extras }) : null,
  };
}
