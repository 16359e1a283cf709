import { sum } from '../../collections';
import { FORBIDDEN, preferredTermsOf } from '../podTerms';
import { scaled, type ScorePlugin } from './score';

/** The pod's preferences about other pods, and theirs about it. */
export const interPodAffinity: ScorePlugin = (podClass, { interPod }) => {
  const { pod } = podClass;
  const own = preferredTermsOf(pod)
    .map(({ term, weight }) => ({ weight, counts: interPod.affinityCounts(interPod.selectorOf(pod, term), term.topologyKey) }));
  const others = interPod.termsAbout(podClass).map(({ weight, holders }) => ({ weight, counts: holders }));
  const terms = [...own, ...others].filter(({ weight }) => weight !== FORBIDDEN);

  return terms.length ? (nodes) => {
    const weights = nodes.map((node) => sum(terms.map(({ weight, counts }) => weight * counts.beside(node))));

    return scaled(weights, Math.min(...weights));
  } : null;
};
