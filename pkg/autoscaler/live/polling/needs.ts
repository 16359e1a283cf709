// What to read of a cluster, and how often, for how closely someone is looking.
import { present } from '../../domain/collections';
import { hasMachines } from '../../domain/model/cluster';
import type { Autoscaling } from '../../domain/state/describe';
import { USUAL_NAMESPACE } from '../../rancher/api/discovery';
import {
  allInstallationsQuery, clusterQuery, machineGroupsQuery, namespacesOf, nativeClusterQuery,
  nearInstallationsQuery, statusQuery
} from '../reads/queries';
import { type Attention, INTERVALS, RARELY } from './cadence';
import type { Need } from './query';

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
    query:     nearInstallationsQuery(cluster, {
      namespaces: [status.value?.configMap.metadata.namespace, ...namespacesOf(installations)],
      expected:   configured || !!status.value,
    }),
    every: installations?.length ? undefined : RARELY,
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
    cluster.nativeOwner && { attention, secondary: true, query: nativeClusterQuery(cluster) },
    cluster.ready && installationsNeed(autoscaling, attention),
  ].filter(present);
}
