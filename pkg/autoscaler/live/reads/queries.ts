// What is polled to know a cluster's state.
import { type Sample, withSample } from '../../domain/autoscaler/events/sizes';
import { readStatus, type Status } from '../../domain/autoscaler/status/parseStatus';
import { groupBy } from '../../domain/collections';
import { LABELS, type MachineGroup, type ProvisioningCluster } from '../../domain/kube/clusterObjects';
import { MINUTE } from '../../domain/kube/duration';
import type { KubeObject } from '../../domain/kube/objects';
import { type Cluster, hasMachines, runsAutoscalerItself } from '../../domain/model/cluster';
import type { Installation } from '../../domain/model/installation';
import type { Reading } from '../../domain/reading';
import { clusterTarget } from '../../domain/sources/rancherPools';
import { findInstallations, findStatus, inNamespaces, type Scope, SCOPES, USUAL_NAMESPACE } from '../../rancher/api/discovery';
import { readObject } from '../../rancher/api/objects';
import { findNativeCluster, listFromSteve, listOwned, mayList } from '../../rancher/api/steve';
import { principalId } from '../../rancher/dashboard/user';
import type { Query } from '../polling/query';
import { keyOf, poller } from '../polling/thePoller';
import { keepSizes, keptSizes } from './keptSizes';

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

/** A report also vanishes when someone pauses. That has to be known first, or the pause would show as a failure. */
async function rereadPause(cluster: Cluster, { configMap }: Status, signal: AbortSignal): Promise<void> {
  await poller.fetch(clusterQuery(cluster), signal);
  await poller.fetch(nearInstallationsQuery(cluster, { namespaces: [configMap.metadata.namespace] }), signal);
  if (cluster.nativeOwner) {
    await poller.fetch(nativeClusterQuery(cluster), signal);
  }
}

export const statusQuery = (cluster: Cluster, hint: { namespace?: string; name?: string } = {}): Query<Observed> => ({
  key:   keyOf(cluster, 'status'),
  clock: cluster.managementId,
  async load(signal, previous) {
    const namespace = hint.namespace ?? previous?.status?.configMap.metadata.namespace;
    const configMap = await findStatus(cluster, { ...hint, namespace }, signal);

    if (previous?.status && !configMap) {
      await rereadPause(cluster, previous.status, signal);
    }
    const observed = observe(configMap && readStatus(configMap), previous?.seen ?? keptSizes(cluster));

    keepSizes(cluster, observed.seen);

    return observed;
  },
});

export const nativeClusterQuery = (cluster: Cluster): Query<KubeObject | null> => ({
  key:  keyOf(cluster, 'nativeCluster'),
  load: (signal) => findNativeCluster(cluster, signal),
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

/** For the overview: one request in place of one for each cluster. */
export const fleetGroupsQuery = (): Query<Map<string, MachineGroup[]>> => ({
  key: `${ principalId() }|machineGroups`,
  async load(signal) {
    const groups = await listFromSteve<MachineGroup>('MachineDeployment', '?exclude=metadata.managedFields', signal);

    return groupBy(
      groups.map((group) => ({ ...group, kind: 'MachineDeployment' })),
      ({ metadata }) => `${ metadata.namespace }/${ metadata.labels?.[LABELS.cluster] }`,
    );
  },
});

/** The cluster's own list, unless the fleet's is newer by more than its own could be. Reactive, and makes no request. */
export function readMachineGroups(cluster: Cluster): Reading<MachineGroup[]> {
  const [own, fleet] = [poller.read(machineGroupsQuery(cluster)), poller.read(fleetGroupsQuery())];
  const timeOfAnswer = ({ readAt, failedAt }: Reading<unknown>) => failedAt ?? readAt ?? 0;
  const isOutdated = timeOfAnswer(fleet) - timeOfAnswer(own) > 2 * MINUTE;

  return isOutdated && hasMachines(cluster) && !cluster.nativeOwner
    ? { ...fleet, value: fleet.value && (fleet.value.get(cluster.id) ?? []) }
    : own;
}

export const namespacesOf = (installations?: Installation[] | null): string[] =>
  installations?.flatMap(({ target }) => (target.clusterId ? [target.namespace] : [])) ?? [];

export interface Leads {
  /** Where the status ConfigMap or a Deployment was seen. */
  namespaces?: (string | undefined)[];
  /** There are bounds or a report, so the search is worth its cost. */
  expected?: boolean;
}

/** Listing every Deployment of a large cluster is the last resort, and is done only once. */
function widerSearch(cluster: Cluster, { namespaces = [], expected }: Leads, isFirst: boolean): Scope[][] {
  const likely = [...SCOPES.firstFew, ...inNamespaces([...namespaces, USUAL_NAMESPACE]), ...SCOPES.labelled, ...SCOPES.pausedByUs];

  return [likely, expected && isFirst && !runsAutoscalerItself(cluster) ? SCOPES.everywhere : []];
}

/** For an open view. Once some are found, only their namespaces are read. */
export const allInstallationsQuery = (cluster: Cluster, leads: Leads = {}): Query<Installation[]> => ({
  key: keyOf(cluster, 'installations'),
  load(signal, previous) {
    const rounds = [inNamespaces(namespacesOf(previous)), ...widerSearch(cluster, leads, !previous)];

    return findInstallations(cluster, rounds, true, signal);
  },
});

/** For a row: the likely places first. Null where finding none there proves nothing. */
export const nearInstallationsQuery = (cluster: Cluster, leads: Leads = {}): Query<Installation[] | null> => ({
  key: keyOf(cluster, 'nearInstallations'),
  async load(signal, previous) {
    const { namespaces = [], expected } = leads;
    const likely = inNamespaces([...namespaces, ...namespacesOf(previous), USUAL_NAMESPACE]);
    const goesOn = expected && !runsAutoscalerItself(cluster);
    const rounds = [likely, ...goesOn ? widerSearch(cluster, leads, !previous) : [SCOPES.pausedByUs]];
    const found = await findInstallations(cluster, rounds, false, signal);

    return found.length || expected ? found : null;
  },
});
