import type { ClusterSnapshot } from '../clusterSnapshot';
import type { NodeInfo } from '../nodeInfo';
import type { PodClass } from '../podClass';
import type { Refusal } from '../refusal';
import type { TopologyCounts } from '../topology';

/** One condition that a pod sets, ready to be tried on many nodes. It follows the cluster as that changes. */
export interface Check {
  admits(node: NodeInfo): boolean;
  /** For a node that it does not admit. */
  explain(node: NodeInfo): Refusal[];
  /** How far such a node is from being admitted. 1 by default. */
  shortfall?(node: NodeInfo): number;
  /** Only for a check that ignores the node's pods, and so never changes its answer. Equal keys give equal answers. */
  key?: string;
  /** For a check that looks at the pods of other nodes. */
  counts?: TopologyCounts;
  /** It asks only for free resources. */
  isAboutRoom?: boolean;
  /** The only hosts that it may admit, where those are few. */
  hosts?(): string[] | undefined;
}

/** The scheduler's PreFilter: once for a class of pods, it prepares what each node is then checked against. */
export type Filter = (podClass: PodClass, cluster: ClusterSnapshot) => Check[];

/** A rule between pods refuses a node that is in none of its domains. */
export function topologyRefusal(node: NodeInfo, topologyKey: string, refusal: Refusal): Refusal[] {
  return [topologyKey in node.labels ? refusal : { code: 'topology-label', values: { topologyKey } }];
}

/** Such a node would take the pod, were it not for other pods. */
export const nearMiss = (): number => 0.5;
