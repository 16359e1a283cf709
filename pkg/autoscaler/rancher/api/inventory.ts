// The lists that the diagnosis reads.
import { PRIORITY_CONFIG_MAP } from '../../domain/autoscaler/priorities';
import { NODE_POOL_LABEL } from '../../domain/kube/karpenter';
import type { ConfigMap, KubeObject, Pod } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import { slimmerOf } from '../../domain/model/slim';
import type { ListName, Lists } from '../../domain/model/snapshot';
import { USUAL_NAMESPACE } from './discovery';
import { listDownstream, type Listing, type ListRequest } from './downstream';
import { follow } from './follow';
import { followOwned } from './followOwned';

/** Kubernetes supports 5,000 nodes and 150,000 pods, and keeps events for an hour. */
const LIMITS = { events: 50_000, nodes: 10_000, pods: 200_000 };

const podsWhere = (fieldSelector: string) => ({ resource: 'pods', query: { fieldSelector }, limit: LIMITS.pods });

const IN_CLUSTER = {
  // By source, not by the ConfigMap's UID, which changes each time that the autoscaler restarts.
  events: {
    resource:          'events',
    query:             { fieldSelector: 'source=cluster-autoscaler' },
    fallbackNamespace: USUAL_NAMESPACE,
    limit:             LIMITS.events,
  },
  // A row reads these alone. Those about pods are far more, and bring no trouble to light.
  scaleEvents: {
    resource:          'events',
    query:             { fieldSelector: 'source=cluster-autoscaler,involvedObject.kind!=Pod' },
    fallbackNamespace: USUAL_NAMESPACE,
    limit:             LIMITS.events,
  },
  // In pages: in one piece from the cache, all pods of a large cluster would freeze the page.
  pods:                     podsWhere('status.phase!=Succeeded,status.phase!=Failed'),
  pendingPods:              { ...podsWhere('status.phase=Pending,spec.nodeName='), cached: true },
  karpenterNodes:           { resource: 'nodes', query: { labelSelector: NODE_POOL_LABEL }, limit: 1 },
  nodes:                    { resource: 'nodes', limit: LIMITS.nodes, cached: true },
  namespaces:               { resource: 'namespaces', cached: true },
  persistentVolumes:        { resource: 'persistentvolumes', cached: true },
  persistentVolumeClaims:   { resource: 'persistentvolumeclaims', cached: true },
  daemonSets:               { group: 'apps', resource: 'daemonsets', cached: true },
  statefulSets:             { group: 'apps', resource: 'statefulsets', cached: true },
  podDisruptionBudgets:     { group: 'policy', resource: 'poddisruptionbudgets', cached: true },
  horizontalPodAutoscalers: { group: 'autoscaling', resource: 'horizontalpodautoscalers', cached: true },
  storageClasses:           { group: 'storage.k8s.io', resource: 'storageclasses', cached: true },
  csiNodes:                 { group: 'storage.k8s.io', resource: 'csinodes', cached: true },
} satisfies Record<string, ListRequest>;

/** The parts that are some of a list. */
const SUBSETS = { pendingPods: 'pods', scaleEvents: 'events', karpenterNodes: 'nodes' } as const;

const IN_RANCHER = { machines: 'Machine', machineSets: 'MachineSet' };

export type Part = keyof typeof IN_CLUSTER | keyof typeof IN_RANCHER;
type ListOf<P extends Part> = P extends keyof typeof SUBSETS ? (typeof SUBSETS)[P] : P;
export type ItemOf<P extends Part> = NonNullable<Lists[ListOf<P>]>[number];

const listOf = (part: Part): ListName => (SUBSETS as Partial<Record<Part, ListName>>)[part] ?? part as ListName;

export const isFromRancher = (part: Part): part is keyof typeof IN_RANCHER => part in IN_RANCHER;

/** `known` is the last answer, of which only the changes are read. `namespace` narrows the part to one. */
export function readPart(
  cluster: Cluster,
  { part, namespace, parse }: { part: Part } & Pick<ListRequest, 'namespace' | 'parse'>,
  known: Listing<KubeObject> | undefined,
  signal: AbortSignal,
): Promise<Listing<KubeObject>> {
  const slim = slimmerOf(listOf(part));

  if (isFromRancher(part)) {
    return followOwned(IN_RANCHER[part], cluster, known, slim, signal);
  }

  return follow(cluster, { ...IN_CLUSTER[part], ...namespace && { namespace }, slim, parse }, known, signal);
}

export async function podsOnNodes(cluster: Cluster, nodes: string[], signal: AbortSignal): Promise<Pod[]> {
  const slim = slimmerOf<Pod>('pods');
  const pods: Pod[] = [];

  for (const node of nodes) {
    const { items } = await listDownstream(cluster, { ...podsWhere(`spec.nodeName=${ node }`), cached: true, slim }, signal);

    pods.push(...items);
  }

  return pods;
}

export async function readPriorityExpander(cluster: Cluster, namespace: string, signal: AbortSignal): Promise<ConfigMap | null> {
  const query = { fieldSelector: `metadata.name=${ PRIORITY_CONFIG_MAP }` };
  const { items } = await listDownstream<ConfigMap>(cluster, { resource: 'configmaps', namespace, query }, signal);

  return items.at(0) ?? null;
}
