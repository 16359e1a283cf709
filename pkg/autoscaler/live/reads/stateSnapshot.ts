// The part of a cluster's snapshot that tells its state, from what has been read so far.
import { shallowReactive } from 'vue';
import { maxBy, present } from '../../domain/collections';
import type { MachineGroup, ProvisioningCluster } from '../../domain/kube/clusterObjects';
import type { KubeObject } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import { type Facts, factsOf } from '../../domain/model/facts';
import type { Installation } from '../../domain/model/installation';
import { GROUP_KINDS, type Lists, type Snapshot } from '../../domain/model/snapshot';
import { serverNow } from '../../rancher/api/serverClock';
import { clusterInDashboard } from '../../rancher/dashboard/clusters';
import { management, rancherVersion } from '../../rancher/dashboard/features';
import { keyOf, poller } from '../polling/thePoller';
import { itemsOf } from './inventory';
import { allInstallationsQuery, clusterQuery, nativeClusterQuery, nearInstallationsQuery, readMachineGroups, statusQuery } from './queries';

const revisionOf = ({ metadata }: KubeObject): number => Number(metadata.resourceVersion);

function newestObject(cluster: Cluster): ProvisioningCluster {
  // Ours first, so that it wins a tie: it is the only one with `managedFields`.
  const copies = [poller.read(clusterQuery(cluster)).value, clusterInDashboard(cluster.id)?.object, cluster.object];

  return maxBy(copies.filter(present), revisionOf) ?? cluster.object;
}

function installationsOf(cluster: Cluster): Installation[] | null {
  const readings = [poller.read(allInstallationsQuery(cluster)), poller.read(nearInstallationsQuery(cluster))];
  const [all, near] = readings;
  // The full search may have found one where the other does not look.
  const telling = near.value?.length || !all.value ? readings : [all];

  return maxBy(telling.filter(({ value }) => value), ({ readAt = 0 }) => readAt)?.value ?? null;
}

const resumedAt = shallowReactive(new Map<string, number>());

/** Nothing on the server tells that a pause has just ended, while the new pod is not yet there. */
export function noteResumed(cluster: Cluster): void {
  resumedAt.set(keyOf(cluster, ''), serverNow(cluster.managementId));
}

function groupsByKind(groups: MachineGroup[] | undefined): Lists {
  const lists = Object.entries(GROUP_KINDS).map(([list, kind]) => [list, groups?.filter((group) => group.kind === kind)]);

  return Object.fromEntries(lists);
}

/** Reactive, and makes no request. */
export function stateSnapshotOf(cluster: Cluster): Snapshot {
  const { object: _object, ...origin } = cluster;
  const { value: observed, ...statusRead } = poller.read(statusQuery(cluster));
  const { value: groups, ...groupsRead } = readMachineGroups(cluster);

  return {
    recordedAt:      new Date(serverNow(cluster.managementId)).toISOString(),
    origin:          { ...origin, native: !!cluster.nativeOwner, management: management(), rancherVersion: rancherVersion() },
    cluster:         newestObject(cluster),
    nativeCluster:   poller.read(nativeClusterQuery(cluster)).value,
    configMap:       observed && (observed.status?.configMap ?? null),
    sizes:           observed && Object.fromEntries(observed.seen),
    autoscalers:     installationsOf(cluster)?.map((found) => ({ ...found, namespace: found.target.namespace, name: found.target.name })),
    pods:            itemsOf(cluster, 'pendingPods'),
    onlyWaitingPods: true,
    hasKarpenter:    !!itemsOf(cluster, 'karpenterNodes')?.length || undefined,
    resumedAt:       resumedAt.get(keyOf(cluster, '')),
    ...groupsByKind(groups),
    reads:           {
      configMap:          statusRead,
      machineDeployments: groupsRead,
      autoscalers:        { problem: poller.read(allInstallationsQuery(cluster)).problem },
    },
  };
}

export const liveFacts = (cluster: Cluster): Facts => factsOf(stateSnapshotOf(cluster));
