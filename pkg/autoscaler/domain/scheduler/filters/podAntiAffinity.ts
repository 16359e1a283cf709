import { formatRequirements, HOSTNAME } from '../../kube/selector';
import { Tally } from '../tally';
import { type Check, countedOn, type Filter } from './filter';

function apartFrom(tally: Tally, code: 'anti-affinity' | 'shunned', selector = ''): Check {
  const { topologyKey } = tally.domains;

  return {
    admits:  (node) => tally.beside(node) === 0,
    explain: (node) => [{ code, values: { topologyKey, selector }, object: countedOn(node, tally) ?? tally.example }],
    key:     topologyKey === HOSTNAME ? () => `apart ${ tally.id }` : undefined,
  };
}

/** In both directions: the pod's own rules, and those of the pods that are there already. */
export const podAntiAffinity: Filter = ({ ties }) => [
  ...ties.antiAffinity.map(({ tally, selector }) => apartFrom(tally, 'anti-affinity', formatRequirements(selector.requirements))),
  ...ties.shunnedBy.map((tally) => apartFrom(tally, 'shunned')),
];
