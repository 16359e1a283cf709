import type { PodAffinityTerm } from 'kubernetes-types/core/v1';
import { refOf } from '../../kube/objects';
import { workloadOf } from '../../kube/pods';
import { formatRequirements, HOSTNAME } from '../../kube/selector';
import { matches } from '../../kube/selectorIndex';
import type { NodeInfo } from '../nodeInfo';
import { affinityOf, antiAffinityOf, FORBIDDEN, intersect } from '../podTerms';
import type { TopologyCounts } from '../topology';
import { type Check, type Filter, nearMiss, topologyRefusal } from './filter';

const FEW_HOSTS = 50;

/** A pod counts for affinity only if it matches all of the terms. */
const affinity: Filter = ({ pod }, { interPod }) => {
  const selector = intersect(affinityOf(pod).map((term) => interPod.selectorOf(pod, term)));
  const allCounts = affinityOf(pod).map(({ topologyKey }) => interPod.affinityCounts(selector, topologyKey));
  // Pods that want each other's company could never start if the first had to find some.
  const isFirst = () => allCounts.every(({ counts }) => !counts.size) && matches(selector, pod);

  return allCounts.map((counts): Check => {
    const { topologyKey } = counts.domains;
    const hasFewHosts = () => topologyKey === HOSTNAME && counts.counts.size <= FEW_HOSTS && !isFirst();
    const values = { topologyKey, selector: formatRequirements(selector.requirements) };

    return {
      counts,
      admits:    (node) => topologyKey in node.labels && (counts.beside(node) > 0 || isFirst()),
      explain:   (node) => topologyRefusal(node, topologyKey, { code: 'affinity', values }),
      shortfall: nearMiss,
      hosts:     () => (hasFewHosts() ? [...counts.counts.keys()] : undefined),
    };
  });
};

function apartFrom(counts: TopologyCounts, code: 'anti-affinity' | 'shunned', selector = ''): Check {
  function otherPodOn({ pods }: NodeInfo) {
    const other = pods.find(({ podClass }) => podClass.countedIn.includes(counts));

    return other ? refOf('Pod', other.pod) : counts.example && workloadOf(counts.example);
  }

  return {
    counts,
    admits:    (node) => counts.beside(node) === 0,
    explain:   (node) => [{ code, values: { topologyKey: counts.domains.topologyKey, selector }, object: otherPodOn(node) }],
    shortfall: nearMiss,
  };
}

const antiAffinity: Filter = ({ pod }, { interPod }) => antiAffinityOf(pod)
  .filter((term) => !interPod.isUnresolved(term))
  .map((term: PodAffinityTerm) => {
    const selector = interPod.selectorOf(pod, term);

    return apartFrom(interPod.affinityCounts(selector, term.topologyKey), 'anti-affinity', formatRequirements(selector.requirements));
  });

const existingPodsAntiAffinity: Filter = (podClass, { interPod }) => interPod.termsAbout(podClass)
  .filter(({ term, weight }) => weight === FORBIDDEN && !interPod.isUnresolved(term))
  .map(({ holders }) => apartFrom(holders, 'shunned'));

export const interPodAffinity: Filter = (podClass, cluster) => {
  const filters = podClass.pod.spec.affinity ? [affinity, antiAffinity, existingPodsAntiAffinity] : [existingPodsAntiAffinity];

  return filters.flatMap((filter) => filter(podClass, cluster));
};
