import type { ClusterSnapshot } from '../clusterSnapshot';
import type { NodeInfo } from '../nodeInfo';
import type { PodClass } from '../podClass';

export const MAX_SCORE = 100;

/** From 0 to `MAX_SCORE` for each of the nodes that take the pod. Null where they would all get the same. */
export type Scorer = (nodes: NodeInfo[]) => number[] | null;

/** The scheduler's PreScore. Null where the plugin has nothing to say of such pods. */
export type ScorePlugin = (podClass: PodClass, cluster: ClusterSnapshot) => Scorer | null;

/** The highest value gets the full score. Scores are whole numbers, as upstream, so that near ties are ties. */
export function scaled(values: number[], lowest = 0): number[] | null {
  const span = Math.max(...values) - lowest;

  return span > 0 ? values.map((value) => Math.floor(MAX_SCORE * (value - lowest) / span)) : null;
}
