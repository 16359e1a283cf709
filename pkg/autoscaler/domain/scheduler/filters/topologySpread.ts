import { matches } from '../../kube/selectorIndex';
import { spreadOf, spreadSelector } from '../podTerms';
import { type Check, type Filter, nearMiss, topologyRefusal } from './filter';

export const topologySpread: Filter = ({ pod }, { interPod }) => spreadOf(pod).map((constraint, _index, all): Check => {
  const { topologyKey, maxSkew, minDomains = 1 } = constraint;
  const selector = spreadSelector(pod, constraint);
  const domains = interPod.spreadDomains(pod, constraint, all.map((one) => one.topologyKey));
  const counts = interPod.spreadCounts(selector, domains);
  const itself = matches(selector, pod) ? 1 : 0;
  const fewest = () => (domains.size < minDomains ? 0 : counts.fewest);

  return {
    counts,
    admits:    (node) => counts.beside(node) + itself - fewest() <= maxSkew && topologyKey in node.labels,
    explain:   (node) => topologyRefusal(node, topologyKey, { code: 'spread', values: { topologyKey, maxSkew } }),
    shortfall: nearMiss,
  };
});
