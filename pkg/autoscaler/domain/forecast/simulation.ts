// The input of the loop. It is built once for a cluster, and every scenario runs in a fork of it.
import { budgetFinder } from '../kube/budgets';
import { type DisruptionBudget, inOrder, type KubeNode, type Pod } from '../kube/objects';
import { homeOf, isFinished, isUnschedulable } from '../kube/pods';
import type { Snapshot } from '../model/snapshot';
import { ClusterSnapshot } from '../scheduler/clusterSnapshot';
import { type NodeInfo, nodeInfoOf } from '../scheduler/nodeInfo';
import type { PodInfo } from '../scheduler/podClass';
import type { Brief } from '../state/brief';
import { type Readiness, readinessOf } from './readiness';
import { type PodBlockers, podRules } from './scaleDown/podRules';
import { type Situation, situationOf } from './situation';

/** A node that exists. */
export interface RealNode {
  node: KubeNode;
  info: NodeInfo;
  poolId: string | undefined;
  readiness: Readiness;
}

export interface Simulation extends Situation {
  cluster: ClusterSnapshot;
  /** By name. */
  nodes: Map<string, RealNode>;
  /** The pods that the scheduler has refused. */
  unschedulable: PodInfo[];
  budgetsOf(pod: Pod): DisruptionBudget[];
  blockersOf(pod: Pod): PodBlockers;
}

/** Sorts all that it takes in, so that the order of a list never changes an answer. */
export function simulationOf(brief: Brief, snapshot: Snapshot): Simulation {
  const situation = situationOf(brief, snapshot);
  const { membership } = situation;
  const cluster = new ClusterSnapshot(snapshot);
  const csiNodes = new Map(snapshot.csiNodes?.map((csiNode) => [csiNode.metadata.name, csiNode]));
  const budgetsOf = budgetFinder(inOrder(snapshot.podDisruptionBudgets));
  const nodes = new Map<string, RealNode>();
  const unschedulable: PodInfo[] = [];

  for (const node of inOrder(snapshot.nodes)) {
    const info = nodeInfoOf(node, csiNodes.get(node.metadata.name));

    cluster.addNode(info);
    nodes.set(info.name, { node, info, poolId: membership.ofNode(node)?.id, readiness: readinessOf(node, situation) });
  }
  for (const pod of inOrder(snapshot.pods)) {
    const home = nodes.get(homeOf(pod) ?? '');

    if (home && !isFinished(pod)) {
      cluster.place(cluster.podInfo(pod), home.info);
    } else if (isUnschedulable(pod)) {
      unschedulable.push(cluster.podInfo(pod));
    }
  }

  return { ...situation, cluster, nodes, unschedulable, budgetsOf, blockersOf: podRules(situation, budgetsOf) };
}
