// A cluster's facts from what has been read so far.
import { shallowReactive } from 'vue';
import { maxBy, present } from '../../domain/collections';
import type { KubeObject } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import type { Facts } from '../../domain/model/facts';
import type { Installation } from '../../domain/model/installation';
import { serverNow } from '../../rancher/api/serverClock';
import { clusterInDashboard } from '../../rancher/dashboard/clusters';
import { management, rancherVersion } from '../../rancher/dashboard/features';
import { keyOf, poller } from '../polling/thePoller';
import {
  allInstallationsQuery, clusterQuery, machineGroupsQuery, nativeClusterQuery,
  nearInstallationsQuery, statusQuery
} from './queries';

const revisionOf = ({ metadata }: KubeObject): number => Number(metadata.resourceVersion);

function withNewestObject(cluster: Cluster): Cluster {
  // Ours first, so that it wins a tie: it is the only one with `managedFields`.
  const copies = [poller.read(clusterQuery(cluster)).value, clusterInDashboard(cluster.id)?.object, cluster.object].filter(present);

  return { ...cluster, object: maxBy(copies, revisionOf) ?? cluster.object };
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

/** Reactive, and makes no request. */
export function factsOf(cluster: Cluster): Facts {
  const { value, ...reading } = poller.read(statusQuery(cluster));
  const groups = poller.read(machineGroupsQuery(cluster));

  return {
    cluster:             withNewestObject(cluster),
    management:          management(),
    status:              { ...reading, value: value?.status },
    machineGroups:       groups.value ?? null,
    machineGroupsReadAt: groups.readAt,
    installations:       installationsOf(cluster),
    nativeCluster:       poller.read(nativeClusterQuery(cluster)).value,
    rancherVersion:      rancherVersion(),
    resumedAt:           resumedAt.get(keyOf(cluster, '')),
  };
}
