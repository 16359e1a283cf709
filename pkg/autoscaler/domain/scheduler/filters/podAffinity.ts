import { formatRequirements, HOSTNAME } from '../../kube/selector';
import { matches } from '../../kube/selectorIndex';
import { type Check, type Filter, topologyRefusal } from './filter';

const FEW_HOSTS = 50;

export const podAffinity: Filter = ({ ties: { affinity }, pod }) => {
  // Pods that want each other's company could never start if the first had to find some.
  const isFirst = () => affinity.every(({ selector, tally }) => !tally.counts.size && matches(selector, pod));

  return affinity.map(({ selector, tally }): Check => {
    const { topologyKey } = tally.domains;
    const hasFewHosts = () => topologyKey === HOSTNAME && tally.counts.size <= FEW_HOSTS && !isFirst();

    return {
      admits:  (node) => topologyKey in node.labels && (tally.beside(node) > 0 || isFirst()),
      explain: (node) => topologyRefusal(node, topologyKey, {
        code:   'affinity',
        values: { topologyKey, selector: formatRequirements(selector.requirements) },
      }),
      hosts: () => (hasFewHosts() ? [...tally.counts.keys()] : undefined),
    };
  });
};
