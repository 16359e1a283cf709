// What to read of a cluster, and how often, for how closely someone is looking.
import { present } from '../../domain/collections';
import type { MachineGroup } from '../../domain/kube/clusterObjects';
import { MINUTE } from '../../domain/kube/duration';
import { hasMachines } from '../../domain/model/cluster';
import { isRollingOut } from '../../domain/model/rollouts';
import { type Autoscaling, showsAutoscaler } from '../../domain/state/describe';
import { failedRemovals, hintsAtSlowDrain } from '../../domain/state/removals';
import { USUAL_NAMESPACE } from '../../rancher/api/discovery';
import type { Part } from '../../rancher/api/inventory';
import { inventoryQuery, itemsOf } from '../reads/inventory';
import {
  allInstallationsQuery, clusterQuery, fleetGroupsQuery, machineGroupsQuery, namespacesOf, nativeClusterQuery,
  nearInstallationsQuery, statusQuery
} from '../reads/queries';
import { priorityNeeds } from '../reads/snapshot';
import { type Attention, INTERVALS, RARELY } from './cadence';
import type { Need } from './query';

/** Rancher runs this autoscaler, so there is nothing to discover. */
export const isRunByRancher = ({ kind, configured, facts }: Autoscaling): boolean =>
  kind === 'rancher-managed' && configured && facts.management === 'available';

function statusNeed(autoscaling: Autoscaling, attention: Attention): Need {
  const { facts: { cluster }, installation } = autoscaling;
  const runsInUsual = isRunByRancher(autoscaling) || installation?.target.namespace === USUAL_NAMESPACE;
  const namespace = installation?.flags.namespace ?? (runsInUsual ? USUAL_NAMESPACE : undefined);

  return {
    attention,
    query: statusQuery(cluster, { namespace, name: installation?.flags['status-config-map-name'] }),
    every: showsAutoscaler(autoscaling) || attention === 'open' ? undefined : RARELY,
  };
}

function installationsNeed(autoscaling: Autoscaling, attention: Attention): Need | null {
  const { facts, kind, configured } = autoscaling;
  const { cluster, status, installations } = facts;
  const hasNoOwnAutoscaler = kind === 'rancher-managed' && (facts.management === 'available' || !configured);
  const leads = {
    namespaces: [status.value?.configMap.metadata.namespace, ...namespacesOf(installations)],
    expected:   showsAutoscaler(autoscaling),
  };

  // The report tells where to look, so the search waits for it.
  if (status.value === undefined && !status.problem) {
    return null;
  }
  if (attention === 'open') {
    const whileFound = isRunByRancher(autoscaling) ? INTERVALS.visible : undefined;

    return {
      attention,
      secondary: true,
      query:     allInstallationsQuery(cluster, leads),
      every:     installations?.length === 0 ? MINUTE : whileFound,
    };
  }
  // A row needs the Deployment to offer Pause, to tell a paused autoscaler from none, and for its flags.
  if (hasNoOwnAutoscaler || status.value === undefined) {
    return null;
  }
  const every = installations?.length && attention !== 'background' ? undefined : RARELY;

  return { attention, every, secondary: true, query: nearInstallationsQuery(cluster, leads) };
}

/** To tell drift from a scale-up takes fresh copies of both objects, with the times of their last writes. */
function mayHaveDrifted({ pools }: Autoscaling): boolean {
  return pools.some(({ count, machineGroup }) => count !== null && (machineGroup?.spec?.replicas ?? count) !== count);
}

function machineGroupsNeed(autoscaling: Autoscaling, attention: Attention): Need | null {
  const { facts: { cluster }, pause } = autoscaling;
  const need = { attention, query: machineGroupsQuery(cluster) };

  if (!hasMachines(cluster)) {
    return null;
  }
  if (attention === 'open' || cluster.nativeOwner || pause.note?.rollouts || mayHaveDrifted(autoscaling)) {
    return need;
  }

  if (!showsAutoscaler(autoscaling)) {
    return null;
  }

  return attention === 'visible'
    ? { ...need, secondary: true, every: MINUTE }
    : { attention: 'visible', query: fleetGroupsQuery(), every: MINUTE };
}

/** Machines are coming, going or being replaced. Only then can one of them be in trouble. */
function isUnsettled({ pools }: Autoscaling): boolean {
  const isMoving = (group: MachineGroup) =>
    isRollingOut(group) || (group.status?.replicas ?? group.spec?.replicas) !== group.spec?.replicas;

  return pools.some(({ ready, wanted, machineGroup }) => (ready ?? wanted) !== wanted || (!!machineGroup && isMoving(machineGroup)));
}

/** Only the list of nodes tells why a pool is unhealthy, how long a drain has lasted, or whether a failed removal is over. */
export function needsNodes({ pools, facts: { cluster, status } }: Autoscaling): boolean {
  const known = { recordedAt: new Date(status.readAt ?? 0).toISOString(), events: itemsOf(cluster, 'scaleEvents') };

  return pools.some(({ activity }) => activity === 'unhealthy') || hintsAtSlowDrain(pools, known) || failedRemovals(known).size > 0;
}

/** They also tell which pool a node is in. */
export const needsMachines = (autoscaling: Autoscaling): boolean =>
  hasMachines(autoscaling.facts.cluster) && (isUnsettled(autoscaling) || needsNodes(autoscaling));

/** All that can bring trouble to light, beside the report and the MachineDeployments. It waits for the statuses of the rows. */
export function checkNeeds(autoscaling: Autoscaling, attention: Attention): Need[] {
  const { cluster } = autoscaling.facts;
  const need = (part: Part, every?: number): Need => ({ query: inventoryQuery(cluster, part), attention, every, secondary: true });
  const slowly = attention === 'background' ? undefined : MINUTE;

  return !showsAutoscaler(autoscaling) || autoscaling.state === 'no-access' ? [] : [
    need('pendingPods'),
    need('scaleEvents', RARELY),
    ...needsMachines(autoscaling) ? [need('machines', slowly), need('machineSets', slowly)] : [],
    ...needsNodes(autoscaling) ? [need('nodes', slowly)] : [],
    ...priorityNeeds(autoscaling).map(({ query }) => ({ query, attention, every: RARELY, secondary: true })),
    ...mayHaveDrifted(autoscaling) ? [{ attention, secondary: true, query: clusterQuery(cluster) }] : [],
  ];
}

function karpenterNeed({ facts: { cluster, status } }: Autoscaling, attention: Attention): Need | false {
  const isOpen = attention === 'open';
  const query = inventoryQuery(cluster, 'karpenterNodes');

  return status.value !== undefined && (isOpen || !hasMachines(cluster)) &&
    { query, attention: isOpen ? attention : 'background', secondary: true, every: RARELY };
}

/** How the cluster is autoscaled, and what its autoscaler reports. */
export function setupNeedsOf(autoscaling: Autoscaling, attention: Attention): Need[] {
  const { cluster } = autoscaling.facts;

  return [
    cluster.ready && statusNeed(autoscaling, attention),
    machineGroupsNeed(autoscaling, attention),
    attention === 'open' && { attention, secondary: true, query: clusterQuery(cluster) },
    cluster.nativeOwner && { attention, secondary: true, query: nativeClusterQuery(cluster) },
    cluster.ready && installationsNeed(autoscaling, attention),
  ].filter(present);
}

export function needsOf(autoscaling: Autoscaling, attention: Attention): Need[] {
  const extra = autoscaling.facts.cluster.ready ? [...checkNeeds(autoscaling, attention), karpenterNeed(autoscaling, attention)] : [];

  return [...setupNeedsOf(autoscaling, attention), ...extra.filter(present)];
}
