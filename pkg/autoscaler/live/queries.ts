// What is polled to know a cluster's state.
import { type Sample, withSample } from '../domain/events/history';
import type { MachineGroup, ProvisioningCluster } from '../domain/kube/clusterObjects';
import type { Installation } from '../domain/sources/installation';
import { clusterTarget } from '../domain/sources/rancherPools';
import type { Cluster } from '../domain/sources/source';
import { readStatus, type Status } from '../domain/status/parseStatus';
import { findInstallations, findStatus, type Scope } from '../rancher/discovery';
import { readObject } from '../rancher/objects';
import { listOwned, mayList } from '../rancher/steve';
import type { Query } from './poller';
import { keyOf } from './shared';

export interface Observed {
  status: Status | null;
  /** Each group's size in the reports so far. */
  seen: Map<string, Sample[]>;
}

function observe(status: Status | null, before: Observed['seen'] = new Map()): Observed {
  const { groups = [], time: at = 0 } = status?.report ?? {};
  const seen = new Map(
    groups.map(({ name, target }) => [name, target === null ? [] : withSample(before.get(name) ?? [], { at, size: target })]),
  );

  return { status, seen: groups.length ? seen : before };
}

export const statusQuery = (cluster: Cluster, hint: { namespace?: string; name?: string } = {}): Query<Observed> => ({
  key: keyOf(cluster, 'status'),
  async load(signal, previous) {
    const configMap = await findStatus(
      cluster,
      { ...hint, namespace: hint.namespace ?? previous?.status?.configMap.metadata.namespace },
      signal,
    );

    return observe(configMap && readStatus(configMap), previous?.seen);
  },
});

/** The dashboard's own copy is as fresh as its websocket, and lacks `managedFields`. */
export const clusterQuery = (cluster: Cluster): Query<ProvisioningCluster> => ({
  key:  keyOf(cluster, 'cluster'),
  load: (signal) => readObject(clusterTarget(cluster), signal),
});

export const machineGroupsQuery = (cluster: Cluster): Query<MachineGroup[]> => ({
  key: keyOf(cluster, 'machineGroups'),
  async load(signal) {
    const groups: MachineGroup[] = [];

    for (const kind of ['MachineDeployment', ...(cluster.nativeOwner ? ['MachinePool', 'KubeadmControlPlane'].filter(mayList) : [])]) {
      groups.push(...(await listOwned<MachineGroup>(kind, cluster, signal)));
    }

    return groups;
  },
});

const namespacesOf = (installations: Installation[] = []): string[] =>
  installations.flatMap(({ target }) => (target.clusterId ? [target.namespace] : []));

/** Listing all of a cluster's Deployments is costly: it is done for an open view, and only until some are found. */
export const allInstallationsQuery = (cluster: Cluster): Query<Installation[]> => ({
  key:  keyOf(cluster, 'installations'),
  load: (signal, previous) => findInstallations(cluster, previous?.length ? namespacesOf(previous) : 'everywhere', true, signal),
});

/** For a row: beside the status ConfigMap and wherever one was seen, or else among those that we paused. */
export const nearInstallationsQuery = (cluster: Cluster, statusNamespace?: string, known: Installation[] = []): Query<Installation[]> => ({
  key: keyOf(cluster, 'nearInstallations'),
  load(signal) {
    const namespaces = [...namespacesOf(known), ...(statusNamespace ? [statusNamespace] : [])];
    const scope: Scope = namespaces.length ? namespaces : 'paused';

    return findInstallations(cluster, scope, false, signal);
  },
});
