import { controllerOf } from '../../kube/objects';
import { HOSTNAME, ZONE } from '../../kube/selector';
import type { ClusterSnapshot } from '../clusterSnapshot';
import type { NodeInfo } from '../nodeInfo';
import type { PodClass } from '../podClass';
import { spreadOf, spreadSelector } from '../podTerms';
import type { TopologyCounts } from '../topology';
import { MAX_SCORE, type ScorePlugin } from './score';

interface Constraint {
  counts: TopologyCounts;
  maxSkew: number;
}

/** The scheduler's own, for the replicas of a workload that has none. */
const DEFAULTS = [{ topologyKey: HOSTNAME, maxSkew: 3 }, { topologyKey: ZONE, maxSkew: 5 }];
const SPREAD_BY_DEFAULT = ['ReplicaSet', 'ReplicationController', 'StatefulSet'];

function constraintsOf(podClass: PodClass, { interPod }: ClusterSnapshot): Constraint[] {
  const { pod } = podClass;
  const soft = spreadOf(pod, 'ScheduleAnyway');
  const keys = soft.map(({ topologyKey }) => topologyKey);

  if (!pod.spec.topologySpreadConstraints?.length && SPREAD_BY_DEFAULT.includes(controllerOf(pod)?.kind ?? '')) {
    return DEFAULTS.map((one) => ({ ...one, counts: interPod.siblingCounts(podClass, interPod.spreadDomains(pod, one, [])) }));
  }

  return soft.map((one) => ({ ...one, counts: interPod.spreadCounts(spreadSelector(pod, one), interPod.spreadDomains(pod, one, keys)) }));
}

/** A pod weighs more where there are many domains to choose from. */
function crowding({ counts, maxSkew }: Constraint, nodes: NodeInfo[]): number[] {
  const { topologyKey } = counts.domains;
  const domains = topologyKey === HOSTNAME ? nodes.length : new Set(nodes.map(({ labels }) => labels[topologyKey])).size;
  const weight = Math.log(domains + 2);

  return nodes.map((node) => (topologyKey in node.labels ? counts.beside(node) * weight + maxSkew - 1 : 0));
}

export const topologySpread: ScorePlugin = (podClass, cluster) => {
  const constraints = constraintsOf(podClass, cluster);

  return constraints.length ? (nodes) => {
    const byConstraint = constraints.map((constraint) => crowding(constraint, nodes));
    const totals = nodes.map((_, index) => Math.round(byConstraint.reduce((total, values) => total + values[index], 0)));
    const [least, most] = [Math.min(...totals), Math.max(...totals)];

    return most > least ? totals.map((total) => Math.floor(MAX_SCORE * (most + least - total) / most)) : null;
  } : null;
};
