import type { LabelSelector, Requirement, Strings } from './objects';

export function meets(labels: Strings, { key, operator, values = [] }: Requirement): boolean {
  const has = Object.hasOwn(labels, key);

  switch (operator) {
  case 'In': return has && values.includes(labels[key]);
  case 'NotIn': return !has || !values.includes(labels[key]);
  case 'Exists': return has;
  case 'DoesNotExist': return !has;
  case 'Gt': return has && Number(labels[key]) > Number(values[0]);
  case 'Lt': return has && Number(labels[key]) < Number(values[0]);
  default: return false;
  }
}

/** An empty selector selects everything, and a missing one nothing. */
export function selects(selector: LabelSelector | null | undefined, labels: Strings = {}): boolean {
  return !!selector &&
    Object.entries(selector.matchLabels ?? {}).every(([key, value]) => labels[key] === value) &&
    (selector.matchExpressions ?? []).every((requirement) => meets(labels, requirement));
}
