import { cached, cheapest } from '../collections';
import type { ClusterSnapshot } from './clusterSnapshot';
import type { NodeInfo } from './nodeInfo';
import type { PreFilter } from './preFilter';
import { interPodAffinity } from './scores/interPodAffinity';
import { nodeAffinity, taintToleration } from './scores/nodePreferences';
import { balancedAllocation, leastAllocated } from './scores/nodeResources';
import type { ScorePlugin, Scorer } from './scores/score';
import { topologySpread } from './scores/topologySpread';

/** kube-scheduler's default profile. It also prefers nodes that have the pod's images, which we do not read. */
const PLUGINS: [plugin: ScorePlugin, weight: number][] = [
  [taintToleration, 3],
  [nodeAffinity, 2],
  [topologySpread, 2],
  [interPodAffinity, 2],
  [leastAllocated, 1],
  [balancedAllocation, 1],
];

const prepared = new WeakMap<PreFilter, { scorer: Scorer | null; weight: number }[]>();

/** The nodes that share the highest score. */
export function bestNodes(state: PreFilter, feasible: NodeInfo[], cluster: ClusterSnapshot): NodeInfo[] {
  if (feasible.length < 2) {
    return feasible;
  }
  const scorers = cached(prepared, state, () => PLUGINS.map(([plugin, weight]) => ({ scorer: plugin(state.podClass, cluster), weight })));
  const scored = feasible.map((node) => ({ node, score: 0 }));

  for (const { scorer, weight } of scorers) {
    scorer?.(feasible)?.forEach((score, index) => (scored[index].score += weight * score));
  }

  return cheapest(scored, ({ score }) => -score).map(({ node }) => node);
}
