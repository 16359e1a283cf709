// Making room for a pod by evicting pods of a lower priority.
import { cheapest, partition, sum } from '../collections';
import { createdAt } from '../kube/objects';
import type { ClusterSnapshot } from './clusterSnapshot';
import type { Check } from './filters/filter';
import type { NodeInfo } from './nodeInfo';
import type { PodInfo } from './podClass';
import type { PreFilter } from './preFilter';

export interface Candidate {
  node: NodeInfo;
  victims: PodInfo[];
}

export interface Preemptor {
  state: PreFilter;
  cluster: ClusterSnapshot;
  /** Evicting this pod would break a disruption budget. The scheduler avoids that where it can. */
  violatesBudget(pod: PodInfo): boolean;
}

const mostImportantFirst = (a: PodInfo, b: PodInfo): number =>
  b.podClass.priority - a.podClass.priority || createdAt(a.pod) - createdAt(b.pod);

/** Takes all lower pods off the node, and then puts back as many as it can. Null where even none is too many. */
function selectVictims(node: NodeInfo, { state, cluster, violatesBudget }: Preemptor): PodInfo[] | null {
  const { priority, requests } = state.podClass;
  const lower = node.pods.filter(({ podClass }) => podClass.priority < priority && !podClass.goesWithNode);
  const freed = (resource: string) => node.free[resource] + sum(lower.map(({ podClass }) => podClass.requests[resource]));

  if (!lower.length || freed('cpu') < requests.cpu || freed('memory') < requests.memory) {
    return null;
  }

  return cluster.trial(() => {
    const victims: PodInfo[] = [];

    lower.forEach((pod) => cluster.evict(pod, node));
    if (!state.hasPlaceOn(node)) {
      return null;
    }
    for (const pod of partition(lower.sort(mostImportantFirst), violatesBudget).flat()) {
      const revert = cluster.fork();

      cluster.place(pod, node);
      if (!state.hasPlaceOn(node)) {
        revert();
        victims.push(pod);
      }
    }

    return victims;
  });
}

export const mayPreempt = ({ podClass: { pod, priority } }: PreFilter, { lowestPriority }: ClusterSnapshot): boolean =>
  priority > lowestPriority && pod.spec.preemptionPolicy !== 'Never';

/** A rule that counts no lower pod is not helped by evicting any. */
export const unresolvableChecks = ({ podClass, varying }: PreFilter): Check[] =>
  varying.filter(({ counts }) => counts && counts.lowestPriority >= podClass.priority);

/** The least harmful of the first `limit` nodes on which preemption works. Several where they are equal. */
export function findCandidates(nodes: NodeInfo[], limit: number, preemptor: Preemptor): Candidate[] {
  const { state, violatesBudget } = preemptor;
  const unresolvable = unresolvableChecks(state);
  const candidates: Candidate[] = [];

  for (const node of nodes) {
    const victims = node.isPresent && unresolvable.every((check) => check.admits(node)) && selectVictims(node, preemptor);

    if (victims && candidates.push({ node, victims }) === limit) {
      break;
    }
  }
  const priorities = ({ victims }: Candidate) => victims.map((victim) => victim.podClass.priority);
  const harms = [
    ({ victims }: Candidate) => victims.filter(violatesBudget).length,
    (candidate: Candidate) => Math.max(...priorities(candidate)),
    ({ victims }: Candidate) => victims.length,
    (candidate: Candidate) => sum(priorities(candidate)),
  ];

  return harms.reduce(cheapest, candidates);
}
