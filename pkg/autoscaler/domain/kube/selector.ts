import type { LabelSelector, Requirement, Strings } from './objects';

export const HOSTNAME = 'kubernetes.io/hostname';
export const ZONE = 'topology.kubernetes.io/zone';

const asInteger = (text: string | undefined): number => (/^[+-]?\d+$/.test(text ?? '') ? Number(text) : NaN);

export function meets(labels: Strings, { key, operator, values = [] }: Requirement): boolean {
  const has = Object.hasOwn(labels, key);

  switch (operator) {
  case 'In': return has && values.includes(labels[key]);
  case 'NotIn': return !has || !values.includes(labels[key]);
  case 'Exists': return has;
  case 'DoesNotExist': return !has;
  case 'Gt': return asInteger(labels[key]) > asInteger(values[0]);
  case 'Lt': return asInteger(labels[key]) < asInteger(values[0]);
  default: return false;
  }
}

export const meetsAll = (labels: Strings, requirements: Requirement[]): boolean =>
  requirements.every((requirement) => meets(labels, requirement));

export function requirementsOf({ matchLabels = {}, matchExpressions = [] }: LabelSelector): Requirement[] {
  const equalities = Object.entries(matchLabels).map(([key, value]) => ({ key, operator: 'In', values: [value] }));

  return [...equalities, ...matchExpressions];
}

/** An empty selector selects everything, and a missing one nothing. */
export const selects = (selector: LabelSelector | null | undefined, labels: Strings = {}): boolean =>
  !!selector && meetsAll(labels, requirementsOf(selector));

function formatRequirement({ key, operator, values = [] }: Requirement): string {
  switch (operator) {
  case 'In': return values.length === 1 ? `${ key }=${ values }` : `${ key } in (${ values })`;
  case 'NotIn': return values.length === 1 ? `${ key }!=${ values }` : `${ key } notin (${ values })`;
  case 'DoesNotExist': return `!${ key }`;
  case 'Gt': return `${ key }>${ values }`;
  case 'Lt': return `${ key }<${ values }`;
  default: return key;
  }
}

/** As kubectl writes a selector. */
export const formatRequirements = (requirements: Requirement[]): string => requirements.map(formatRequirement).join(', ');
