import type { Pod } from '../../kube/objects';
import { HOSTNAME } from '../../kube/selector';
import { matches } from '../../kube/selectorIndex';
import type { SpreadRule } from '../ties';
import { type Check, type Filter, topologyRefusal } from './filter';

function checkOf({ selector, tally, maxSkew, minDomains }: SpreadRule, pod: Pod): Check {
  const { topologyKey } = tally.domains;
  const itself = matches(selector, pod) ? 1 : 0;
  const fewest = () => (tally.domains.size < minDomains ? 0 : tally.fewest);
  /** The most pods that a domain may have if it is to take this one. */
  const limit = () => fewest() + maxSkew - itself;

  return {
    admits:  (node) => topologyKey in node.labels && tally.beside(node) <= limit(),
    explain: (node) => topologyRefusal(node, topologyKey, { code: 'spread', values: { topologyKey, maxSkew } }),
    key:     topologyKey === HOSTNAME ? () => `spread ${ tally.id } ${ limit() }` : undefined,
  };
}

export const topologySpread: Filter = ({ ties, pod }) => ties.spread.map((rule) => checkOf(rule, pod));
