// Conditions on a node's labels, name and taints, as pods, volumes and storage classes state them.
import type { NodeSelectorTerm } from 'kubernetes-types/core/v1';
import { minBy, present } from '../collections';
import type { Pod, Requirement, Taint } from '../kube/objects';
import { formatRequirements, HOSTNAME, meets, meetsAll, requirementsOf } from '../kube/selector';
import { keepsPodsOff, tolerates } from '../kube/taints';
import type { Place } from './place';

/** A node has to meet one of them. */
export type NodeTerms = NodeSelectorTerm[];

function unmetIn({ name, labels }: Place, { matchExpressions = [], matchFields = [] }: NodeSelectorTerm): Requirement[] {
  return [
    ...matchExpressions.filter((requirement) => !meets(labels, requirement)),
    ...matchFields.filter((requirement) => !meets({ 'metadata.name': name }, requirement)),
  ];
}

function meetsTerm({ name, labels }: Place, { matchExpressions = [], matchFields = [] }: NodeSelectorTerm): boolean {
  const isEmpty = !matchExpressions.length && !matchFields.length;

  return !isEmpty && meetsAll(labels, matchExpressions) && meetsAll({ 'metadata.name': name }, matchFields);
}

export const meetsTerms = (place: Place, terms: NodeTerms): boolean => terms.some((term) => meetsTerm(place, term));

/** What the node lacks for the term that it comes closest to. */
export function describeUnmet(place: Place, terms: NodeTerms): string {
  const unmet = terms.map((term) => unmetIn(place, term)).filter(({ length }) => length);

  return formatRequirements(minBy(unmet, ({ length }) => length) ?? []);
}

export const allOf = (requirements: Requirement[]): NodeTerms => [{ matchExpressions: requirements }];

/** The node selector, each of its labels apart, and the required node affinity. A node has to meet all. */
export function nodeTermsOf({ spec }: Pod): NodeTerms[] {
  const selected = requirementsOf({ matchLabels: spec.nodeSelector }).map((requirement) => allOf([requirement]));
  const affinity = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;

  return affinity ? [...selected, affinity] : selected;
}

/** The hosts that the terms are confined to, if they name some. */
export function hostsIn(terms: NodeTerms): string[] | undefined {
  const namesHosts = ({ key, operator }: Requirement) => key === HOSTNAME && operator === 'In';
  const hosts = terms.map(({ matchExpressions }) => matchExpressions?.find(namesHosts)?.values);

  return hosts.every(present) ? hosts.flat() : undefined;
}

export const untoleratedTaints = (pod: Pod, { taints }: Place): Taint[] =>
  taints.filter((taint) => keepsPodsOff(taint) && !tolerates(pod, taint));
