// Finds the selectors that match a pod without trying each, which would be quadratic.
import { addCount, cached, minBy, present, sum } from '../collections';
import type { KubeObject, Requirement } from './objects';
import { meetsAll } from './selector';

export interface PodSelector {
  /** Null is every namespace. */
  namespaces: string[] | null;
  requirements: Requirement[];
}

export function matches({ namespaces, requirements }: PodSelector, { metadata: { namespace = '', labels = {} } }: KubeObject): boolean {
  return (!namespaces || namespaces.includes(namespace)) && meetsAll(labels, requirements);
}

const EVERY_NAMESPACE = '*';
const NO_LABEL = '';

/** A pod that meets the requirement has one of these. None for a requirement that a pod without labels meets. */
function marksOf({ key, operator, values = [] }: Requirement): string[] {
  if (operator === 'In') {
    return [...new Set(values)].map((value) => `${ key }=${ value }`);
  }

  return operator === 'Exists' ? [key] : [];
}

/** Each item is filed under its rarest label: Helm gives all of a chart's selectors some labels in common. */
export function indexSelectors<T>(items: T[], selectorOf: (item: T) => PodSelector): (pod: KubeObject) => T[] {
  const entries = items.map((item) => ({ item, ...selectorOf(item) }));
  const choices = entries.map(({ requirements }) => requirements.map(marksOf).filter(({ length }) => length));
  const popularity = new Map<string, number>();
  const byNamespace = new Map<string, Map<string, typeof entries>>();

  choices.flat(2).forEach((mark) => addCount(popularity, mark, 1));
  entries.forEach((entry, index) => {
    const rarest = minBy(choices[index], (marks) => sum(marks.map((mark) => popularity.get(mark) ?? 0))) ?? [NO_LABEL];

    for (const namespace of entry.namespaces ?? [EVERY_NAMESPACE]) {
      const byMark = cached(byNamespace, namespace, () => new Map());

      rarest.forEach((mark) => cached(byMark, mark, () => []).push(entry));
    }
  });

  return ({ metadata: { namespace = '', labels = {} } }) => {
    const shelves = [byNamespace.get(namespace), byNamespace.get(EVERY_NAMESPACE)].filter(present);

    if (!shelves.length) {
      return [];
    }
    const marks = [NO_LABEL];
    const found: T[] = [];

    for (const key in labels) {
      marks.push(key, `${ key }=${ labels[key] }`);
    }
    for (const byMark of shelves) {
      for (const mark of marks) {
        byMark.get(mark)?.forEach(({ item, requirements }) => meetsAll(labels, requirements) && found.push(item));
      }
    }

    return found;
  };
}
