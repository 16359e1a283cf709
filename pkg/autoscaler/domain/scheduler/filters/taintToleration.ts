import { formatTaints } from '../../model/settings';
import { untoleratedTaints } from '../nodeTerms';
import type { Filter } from './filter';

/** A taint sets a node aside for other pods, which is further off than any lack. */
const SET_ASIDE = 1.5;

export const taintToleration: Filter = ({ pod }) => [{
  admits:    (node) => !node.taints.length || !untoleratedTaints(pod, node).length,
  explain:   (node) => untoleratedTaints(pod, node).map((taint) => ({ code: 'taint', values: { taint: formatTaints([taint]) } })),
  shortfall: () => SET_ASIDE,
  key:       JSON.stringify(pod.spec.tolerations ?? []),
}];
