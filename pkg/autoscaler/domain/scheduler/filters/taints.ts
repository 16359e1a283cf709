import type { Pod, Taint } from '../../kube/objects';
import { keepsPodsOff, tolerates } from '../../kube/taints';
import { formatTaints } from '../../model/settings';
import type { Place } from '../nodeInfo';
import type { Filter } from './filter';

export const untoleratedTaints = (pod: Pod, node: Place): Taint[] =>
  node.taints.filter((taint) => keepsPodsOff(taint) && !tolerates(pod, taint));

/** Equal for pods that tolerate the same of these taints, whatever else they tolerate. */
export const toleranceKey = (pod: Pod, known: Taint[]): string =>
  `tolerates ${ known.flatMap((taint, index) => (tolerates(pod, taint) ? index : [])) }`;

export const taints: Filter = ({ pod }, layout) => {
  const key = toleranceKey(pod, layout.taints);

  return [{
    admits:  (node) => !node.taints.length || !untoleratedTaints(pod, node).length,
    explain: (node) => untoleratedTaints(pod, node).map((taint) => ({ code: 'taint', values: { taint: formatTaints([taint]) } })),
    key:     () => key,
  }];
};
