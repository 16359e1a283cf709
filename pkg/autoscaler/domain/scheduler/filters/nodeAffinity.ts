import { describeUnmet, hostsIn, meetsTerms, type NodeTerms, nodeTermsOf } from '../nodeTerms';
import type { Refusal } from '../refusal';
import type { Check, Filter } from './filter';

export function termsCheck(terms: NodeTerms, refusal: (label: string) => Refusal): Check {
  const hosts = hostsIn(terms);

  return {
    admits:  (node) => meetsTerms(node, terms),
    explain: (node) => [refusal(describeUnmet(node, terms))],
    key:     JSON.stringify(terms),
    hosts:   hosts && (() => hosts),
  };
}

/** The node selector and the required node affinity. */
export const nodeAffinity: Filter = ({ pod }) =>
  nodeTermsOf(pod).map((terms) => termsCheck(terms, (label) => ({ code: 'label', values: { label } })));
