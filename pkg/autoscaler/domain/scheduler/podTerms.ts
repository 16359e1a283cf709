// Which pods an affinity term or a spread constraint is about.
import type { PodAffinityTerm, TopologySpreadConstraint, WeightedPodAffinityTerm } from 'kubernetes-types/core/v1';
import { cached, present } from '../collections';
import type { KubeObject, LabelSelector, Pod, Requirement } from '../kube/objects';
import { requirementsOf, selects } from '../kube/selector';
import type { PodSelector } from '../kube/selectorIndex';

export const affinityOf = ({ spec }: Pod): PodAffinityTerm[] =>
  spec.affinity?.podAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];

export const antiAffinityOf = ({ spec }: Pod): PodAffinityTerm[] =>
  spec.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];

export const spreadOf = ({ spec }: Pod, action = 'DoNotSchedule'): TopologySpreadConstraint[] =>
  spec.topologySpreadConstraints?.filter(({ whenUnsatisfiable }) => whenUnsatisfiable === action) ?? [];

/** A positive weight draws pods together, and a negative one keeps them apart. */
export interface WeightedTerm {
  term: PodAffinityTerm;
  weight: number;
}

/** The weight of required anti-affinity. */
export const FORBIDDEN = -Infinity;

export function preferredTermsOf({ spec: { affinity } }: Pod): WeightedTerm[] {
  const signed = (sign: number, terms: WeightedPodAffinityTerm[] = []) =>
    terms.map(({ podAffinityTerm, weight }) => ({ term: podAffinityTerm, weight: sign * weight }));

  return [
    ...signed(1, affinity?.podAffinity?.preferredDuringSchedulingIgnoredDuringExecution),
    ...signed(-1, affinity?.podAntiAffinity?.preferredDuringSchedulingIgnoredDuringExecution),
  ];
}

/** All terms of a pod that bear on the pods that come after it. */
export function weightedTermsOf(pod: Pod): WeightedTerm[] {
  return pod.spec.affinity ? [
    ...affinityOf(pod).map((term) => ({ term, weight: 1 })),
    ...antiAffinityOf(pod).map((term) => ({ term, weight: FORBIDDEN })),
    ...preferredTermsOf(pod),
  ] : [];
}

export const selectsNamespaces = ({ namespaceSelector }: PodAffinityTerm): boolean =>
  !!namespaceSelector && requirementsOf(namespaceSelector).length > 0;

const NOBODY: PodSelector = { namespaces: [], requirements: [] };

/** `matchLabelKeys` and its opposite compare a label with the pod's own. */
function likeOwn({ metadata: { labels = {} } }: Pod, keys: string[] = [], operator = 'In'): Requirement[] {
  return keys.filter((key) => key in labels).map((key) => ({ key, operator, values: [labels[key]] }));
}

export function spreadSelector(pod: Pod, { labelSelector, matchLabelKeys }: TopologySpreadConstraint): PodSelector {
  const requirements = labelSelector && [...requirementsOf(labelSelector), ...likeOwn(pod, matchLabelKeys)];

  return requirements ? { namespaces: [pod.metadata.namespace ?? ''], requirements } : NOBODY;
}

/** Where the namespaces were not read, a term that selects some by label is taken to be about all. */
export function termSelectors(namespaces: KubeObject[] | undefined): (pod: Pod, term: PodAffinityTerm) => PodSelector {
  const bySelector = new Map<string, string[] | undefined>();

  const selectedBy = (selector: LabelSelector) => cached(bySelector, JSON.stringify(selector), () =>
    namespaces?.filter(({ metadata }) => selects(selector, metadata.labels)).map(({ metadata }) => metadata.name));

  function namespacesOf(pod: Pod, term: PodAffinityTerm): string[] | null {
    const { namespaces: named = [], namespaceSelector } = term;

    if (!namespaceSelector) {
      return named.length ? [...new Set(named)] : [pod.metadata.namespace ?? ''];
    }
    const selected = selectsNamespaces(term) && selectedBy(namespaceSelector);

    return selected ? [...new Set([...named, ...selected])] : null;
  }

  return (pod, term) => {
    const { labelSelector, matchLabelKeys, mismatchLabelKeys } = term;
    const compared = [...likeOwn(pod, matchLabelKeys), ...likeOwn(pod, mismatchLabelKeys, 'NotIn')];

    return labelSelector ? { namespaces: namespacesOf(pod, term), requirements: [...requirementsOf(labelSelector), ...compared] } : NOBODY;
  };
}

/** The pods that all of the selectors match. */
export function intersect(selectors: PodSelector[]): PodSelector {
  const [first = null, ...others] = selectors.map(({ namespaces }) => namespaces).filter(present);

  return {
    namespaces:   first && first.filter((namespace) => others.every((other) => other.includes(namespace))),
    requirements: selectors.flatMap(({ requirements }) => requirements),
  };
}
