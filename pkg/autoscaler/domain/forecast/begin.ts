// Brings a run to the moment at which the scenario has happened, and nobody has reacted yet.
import { Chance } from '../chance';
import { clamp, partition } from '../collections';
import { capacityOf, taintOf } from '../kube/nodes';
import { createdAt, type Pod, type Taint } from '../kube/objects';
import { isReplaced } from '../kube/pods';
import { REMOVAL_TAINT } from '../kube/taints';
import { emptyNode } from '../scheduler/nodeInfo';
import type { PodInfo } from '../scheduler/podClass';
import { type Member, Run } from './run';
import type { Setup } from './scenario';
import type { RealNode } from './simulation';
import { isTriedByScheduler } from './standing';

/** The pods that have no node at that moment. */
export interface Homeless {
  waiting: PodInfo[];
  /** Those of the nodes that were deleted or have failed. */
  displaced: PodInfo[];
  /** The same, but nothing makes them again. */
  lost: Pod[];
}

const UNREACHABLE: Taint = { key: 'node.kubernetes.io/unreachable', effect: 'NoSchedule' };

export function newRun(setup: Setup, seed: number): Run {
  const memberOf = ({ node, poolId, readiness }: RealNode): Member =>
    ({ node, readiness, group: setup.groups.get(poolId ?? ''), capacity: capacityOf(node), origin: 'has-room' });

  return new Run(setup, new Chance(seed), new Map([...setup.nodes.values()].map((real) => [real.info, memberOf(real)])));
}

/** The autoscaler counts a node that it is removing as gone. */
export function completeRemovals(run: Run): void {
  run.nodes().filter(([, { readiness }]) => readiness === 'leaving').forEach(([node]) => run.removeNode(node));
  for (const group of run.setup.groups.values()) {
    const [scaledDown, others] = partition(group.members, ({ node }) => !!taintOf(node, REMOVAL_TAINT));
    // The count is lowered only once a node has been drained.
    const stillCounted = (group.pool.count ?? group.pool.wanted ?? 0) - others.length;

    run.resize(group, -clamp(stillCounted, 0, scaledDown.length));
  }
}

function dropPods(dropped: Set<Pod>, { nodes, cluster }: Setup): void {
  for (const { info } of dropped.size ? nodes.values() : []) {
    info.pods.filter(({ pod }) => dropped.has(pod)).forEach((pod) => cluster.evict(pod, info));
  }
}

/** Returns the pods that were on the node, and do not go with it. */
function takeAway(run: Run, name: string, hasFailed: boolean): PodInfo[] {
  const { cluster, nodes } = run.setup;
  const node = nodes.get(name)?.info;
  const member = node && run.members.get(node);

  if (!member || !node.isPresent) {
    return [];
  }

  const pods = node.pods.filter(({ pod, podClass }) => !podClass.goesWithNode && !pod.metadata.deletionTimestamp);

  pods.toReversed().forEach((pod) => cluster.evict(pod, node));
  if (hasFailed) {
    // It still counts for spread, and towards the cluster's limits.
    cluster.removeNode(node);
    cluster.addNode(emptyNode({ ...node, taints: [...node.taints, UNREACHABLE] }, node.allocatable));
  } else {
    run.removeNode(node);
  }

  return pods;
}

export function begin(run: Run): Homeless {
  const { scenario: { deleted = [], failed = [], dropped }, unschedulable, arriving, standingOf } = run.setup;
  const isDropped = new Set(dropped);
  const tried = (pods: PodInfo[]) => pods.filter(({ podClass }) => isTriedByScheduler(standingOf(podClass)));
  const waiting = unschedulable.filter(({ pod }) => !isDropped.has(pod));

  run.scheduler.enqueue(tried(waiting), ({ pod }) => createdAt(pod));
  dropPods(isDropped, run.setup);

  const evicted = [...deleted.flatMap((name) => takeAway(run, name, false)), ...failed.flatMap((name) => takeAway(run, name, true))];
  const [displaced, lost] = partition(evicted, ({ pod }) => isReplaced(pod));

  completeRemovals(run);
  run.scheduler.enqueue(tried([...displaced, ...arriving.flat()]));

  return { waiting, displaced, lost: lost.map(({ pod }) => pod) };
}
