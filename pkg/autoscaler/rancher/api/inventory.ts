// The lists that the diagnosis reads.
import type { KubeObject, Pod } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import { slimmerOf } from '../../domain/model/slim';
import type { ListName, Lists } from '../../domain/model/snapshot';
import { USUAL_NAMESPACE } from './discovery';
import { listDownstream, type Listing, type ListRequest } from './downstream';
import { listOwned } from './steve';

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
  pendingPods:            podsWhere('status.phase=Pending'),
  pods:                   podsWhere('status.phase!=Succeeded,status.phase!=Failed'),
  nodes:                  { resource: 'nodes', limit: LIMITS.nodes },
  namespaces:             { resource: 'namespaces' },
  persistentVolumes:      { resource: 'persistentvolumes' },
  persistentVolumeClaims: { resource: 'persistentvolumeclaims' },
  daemonSets:             { group: 'apps', resource: 'daemonsets' },
  podDisruptionBudgets:   { group: 'policy', resource: 'poddisruptionbudgets' },
  storageClasses:         { group: 'storage.k8s.io', resource: 'storageclasses' },
  csiNodes:               { group: 'storage.k8s.io', resource: 'csinodes' },
} satisfies Record<string, ListRequest>;

const IN_RANCHER = { machines: 'Machine', machineSets: 'MachineSet' };

export type Part = keyof typeof IN_CLUSTER | keyof typeof IN_RANCHER;
export type ItemOf<P extends Part> = NonNullable<Lists[P extends ListName ? P : 'pods']>[number];

export const isFromRancher = (part: Part): part is keyof typeof IN_RANCHER => part in IN_RANCHER;

export async function listPart(cluster: Cluster, part: Part, signal: AbortSignal): Promise<Listing<KubeObject>> {
  const slim = slimmerOf(part === 'pendingPods' ? 'pods' : part);

  if (isFromRancher(part)) {
    return { items: (await listOwned(IN_RANCHER[part], cluster, signal)).map(slim) };
  }

  return listDownstream(cluster, { ...IN_CLUSTER[part], slim }, signal);
}

export async function podsOnNodes(cluster: Cluster, nodes: string[], signal: AbortSignal): Promise<Pod[]> {
  const slim = slimmerOf<Pod>('pods');
  const pods: Pod[] = [];

  for (const node of nodes) {
    const { items } = await listDownstream(cluster, { ...podsWhere(`spec.nodeName=${ node }`), slim }, signal);

    pods.push(...items);
  }

  return pods;
}
