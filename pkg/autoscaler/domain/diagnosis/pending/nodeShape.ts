// What a pool's next node would look like.
import { type KubeNode, type Pod, type Strings, type Taint } from '../../kube/objects';
import { CANDIDATE_TAINT, type Place, REMOVAL_TAINT } from '../../kube/placement';
import { addTo, isFinished, podRequests, type Resources, toResources } from '../../kube/pods';
import type { PoolValues } from '../../scaling/draft';
import { formatLabels, formatTaints, parseLabels, parseTaints } from '../../scaling/settings';
import { OTHER_KEYS, settingOf } from '../../sources/providers';
import type { Pool } from '../../sources/source';
import type { Membership } from '../membership';
import { goesWithNode } from '../nodes/podRules';

export interface NodeShape extends Place {
  /** What is left for other pods once the DaemonSets have theirs. Null where nothing tells a node's size. */
  room: Resources | null;
}

/** Taints that describe a moment of one node, and that a new node would not have. */
const isPassing = ({ key }: Taint): boolean => key === CANDIDATE_TAINT || key === REMOVAL_TAINT || /^node\.(kubernetes|cloudprovider\.kubernetes|cluster\.x-k8s)\.io\//.test(key);

const lastingTaints = ({ spec }: KubeNode): Taint[] => spec?.taints?.filter((taint) => !isPassing(taint)) ?? [];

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
  const [cpu, memory, disk = pool.annotations[OTHER_KEYS.disk]] = (['cpu', 'memory', 'disk'] as const).map((setting) => settingOf(pool, setting),
  );
  const gpus = pool.annotations[OTHER_KEYS.gpuCount];
  const amounts: Strings | null =
    cpu && memory
      ? {
        cpu,
        memory,
        ...(disk && { 'ephemeral-storage': disk }),
        ...(gpus && { [pool.annotations[OTHER_KEYS.gpuType] ?? 'nvidia.com/gpu']: gpus }),
      }
      : null;

  return {
    name:   '',
    labels: { 'kubernetes.io/os': 'linux', 'kubernetes.io/arch': 'amd64', ...pool.labels, ...parseLabels(settingOf(pool, 'labels')) },
    taints: [...pool.taints, ...parseTaints(settingOf(pool, 'taints'))],
    room:   amounts && toResources(amounts),
  };
}

/** Values to offer for scaling from zero. A pool that declares no labels or taints lends those of its node. */
export function proposeCapacity(pool: Pool, node: KubeNode | undefined): Pick<PoolValues, 'cpu' | 'memory' | 'disk' | 'labels' | 'taints'> {
  const { cpu = '', memory = '', 'ephemeral-storage': disk = '' } = node?.status?.capacity ?? {};
  const ownLabels = Object.entries(node?.metadata.labels ?? {}).filter(([key]) => !/(kubernetes\.io|k8s\.io|cattle\.io)\//.test(key));

  return {
    cpu,
    memory,
    disk,
    labels: formatLabels(Object.keys(pool.labels).length ? pool.labels : Object.fromEntries(ownLabels)),
    taints: formatTaints(pool.taints.length || !node ? pool.taints : lastingTaints(node)),
  };
}
