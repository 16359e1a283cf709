// What the diagnosis reads from a cluster.
import { keepAllowed } from '../../domain/export/allowList';
import { podSlimmer } from '../../domain/export/slimPod';
import type { Machine, MachineGroup } from '../../domain/kube/clusterObjects';
import type { DisruptionBudget, KubeEvent, KubeNode, Pod } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import { USUAL_NAMESPACE } from './discovery';
import { listDownstream, type Listing } from './downstream';
import { listOwned } from './steve';

/** Kubernetes supports 5,000 nodes and 150,000 pods, and keeps events for an hour. */
const LIMITS = { events: 50_000, nodes: 10_000, pods: 200_000 };

type Read<T> = (cluster: Cluster, signal: AbortSignal) => Promise<Listing<T>>;

const podsWhere =
  (fieldSelector: string): Read<Pod> =>
    (cluster, signal) =>
      listDownstream(cluster, { resource: 'pods', query: { fieldSelector }, limit: LIMITS.pods, slim: podSlimmer() }, signal);

export const INVENTORY = {
  // By source, not by the ConfigMap's UID, which changes each time that the autoscaler restarts.
  events: (cluster, signal) => listDownstream<KubeEvent>(
    cluster,
    {
      resource:          'events',
      query:             { fieldSelector: 'source=cluster-autoscaler' },
      fallbackNamespace: USUAL_NAMESPACE,
      limit:             LIMITS.events,
      slim:              (event) => keepAllowed('event', event),
    },
    signal,
  ),
  pendingPods: podsWhere('status.phase=Pending'),
  pods:        podsWhere('status.phase!=Succeeded,status.phase!=Failed'),
  nodes:       (cluster, signal) =>
    listDownstream<KubeNode>(
      cluster,
      { resource: 'nodes', limit: LIMITS.nodes, slim: (node) => keepAllowed('node', node) },
      signal,
    ),
  budgets: (cluster, signal) => listDownstream<DisruptionBudget>(
    cluster,
    { group: 'policy', resource: 'poddisruptionbudgets', slim: (budget) => keepAllowed('budget', budget) },
    signal,
  ),
  machines:    async(cluster, signal) => ({ items: keepAllowed('machine', await listOwned<Machine>('Machine', cluster, signal)) }),
  machineSets: async(cluster, signal) => ({
    items: keepAllowed('machineGroup', await listOwned<MachineGroup>('MachineSet', cluster, signal)),
  }),
} satisfies Record<string, Read<unknown>>;

export async function podsOnNodes(cluster: Cluster, nodes: string[], signal: AbortSignal): Promise<Pod[]> {
  const pods: Pod[] = [];

  for (const node of nodes) {
    pods.push(...(await podsWhere(`spec.nodeName=${ node }`)(cluster, signal)).items);
  }

  return pods;
}
