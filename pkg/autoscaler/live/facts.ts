// A cluster's facts from what has been read so far, and what to read next.
import { maxBy, present } from '../domain/collections';
import type { KubeObject } from '../domain/kube/objects';
import type { Installation } from '../domain/sources/installation';
import { rancherPoolsOf } from '../domain/sources/rancherPools';
import type { Cluster, Facts } from '../domain/sources/source';
import type { Autoscaling } from '../domain/state/describe';
import { clusterInDashboard } from '../rancher/clusters';
import { USUAL_NAMESPACE } from '../rancher/discovery';
import { management } from '../rancher/features';
import { type Attention, INTERVALS, RARELY } from './cadence';
import type { Need } from './poller';
import { allInstallationsQuery, clusterQuery, machineGroupsQuery, nearInstallationsQuery, statusQuery } from './queries';
import { poller } from './shared';

const revisionOf = ({ metadata }: KubeObject): number => Number(metadata.resourceVersion);

function withNewestObject(cluster: Cluster): Cluster {
  // Ours first, so that it wins a tie: it is the only one with `managedFields`.
  const copies = [poller.read(clusterQuery(cluster)).value, clusterInDashboard(cluster.id)?.object, cluster.object].filter(present);

  return { ...cluster, object: maxBy(copies, revisionOf) ?? cluster.object };
}

/** Only the full search can tell that there is none. */
function installationsOf(cluster: Cluster): Installation[] | null {
  const all = poller.read(allInstallationsQuery(cluster));
  const near = poller.read(nearInstallationsQuery(cluster));

  return maxBy([all, ...(near.value?.length ? [near] : [])], ({ readAt = 0 }) => readAt)?.value ?? null;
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
  };
}

export const hasMachines = (cluster: Cluster): boolean => !!cluster.nativeOwner || rancherPoolsOf(cluster).length > 0;

/** Rancher runs this autoscaler, so there is nothing to discover. */
export const isRunByRancher = ({ kind, configured, facts }: Autoscaling): boolean =>
  kind === 'rancher-managed' && configured && facts.management === 'available';

function statusNeed(autoscaling: Autoscaling, attention: Attention): Need {
  const { facts, installation, configured } = autoscaling;
  const { cluster, status } = facts;
  const runsInUsual = isRunByRancher(autoscaling) || installation?.target.namespace === USUAL_NAMESPACE;
  const namespace = installation?.flags.namespace ?? (runsInUsual ? USUAL_NAMESPACE : undefined);
  const hasNoSign = !configured && !status.value;

  return {
    attention,
    query: statusQuery(cluster, { namespace, name: installation?.flags['status-config-map-name'] }),
    every: hasNoSign && attention !== 'open' ? RARELY : undefined,
  };
}

function installationsNeed(autoscaling: Autoscaling, attention: Attention): Need | null {
  const { facts, kind, report, configured } = autoscaling;
  const { cluster, status, installations } = facts;
  const hasNoOwnAutoscaler = kind === 'rancher-managed' && (facts.management === 'available' || !configured);

  if (attention === 'open') {
    return {
      attention,
      secondary: true,
      query:     allInstallationsQuery(cluster),
      every:     installations?.length === 0 ? RARELY : isRunByRancher(autoscaling) ? INTERVALS.visible : undefined,
    };
  }
  // A row needs the Deployment only to offer Pause, or to tell a paused autoscaler from none.
  if (hasNoOwnAutoscaler || status.value === undefined || (report && attention === 'background')) {
    return null;
  }

  return {
    attention,
    secondary: true,
    query:     nearInstallationsQuery(cluster, status.value?.configMap.metadata.namespace, installations ?? []),
    every:     installations?.length ? undefined : RARELY,
  };
}

function machineGroupsNeed({ facts: { cluster }, report, pause }: Autoscaling, attention: Attention): Need | null {
  const need = { attention, query: machineGroupsQuery(cluster) };

  if (!hasMachines(cluster)) {
    return null;
  }
  if (attention === 'open' || cluster.nativeOwner || pause.note?.rollouts) {
    return need;
  }

  // Only to give the report's groups the names of their pools, so it waits for every row's state.
  return report && attention === 'visible' ? { ...need, attention: 'background', every: RARELY } : null;
}

export function needsOf(autoscaling: Autoscaling, attention: Attention): Need[] {
  const { cluster } = autoscaling.facts;

  return [
    cluster.ready && statusNeed(autoscaling, attention),
    machineGroupsNeed(autoscaling, attention),
    attention === 'open' && { attention, secondary: true, query: clusterQuery(cluster) },
    cluster.ready && installationsNeed(autoscaling, attention),
  ].filter(present);
}
