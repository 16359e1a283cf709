export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();

  for (const item of items) {
    cached(groups, keyOf(item), () => []).push(item);
  }

  return groups;
}

/** A Map or a WeakMap. */
interface Cache<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, compute: () => Value): Value {
  if (!cache.has(key)) {
    cache.set(key, compute());
  }

  return cache.get(key) as Value;
}

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export function maxBy<T>(items: T[], score: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>((best, item) => (best === undefined || score(item) > score(best) ? item : best), undefined);
}

export const minBy = <T>(items: T[], score: (item: T) => number): T | undefined => maxBy(items, (item) => -score(item));

/** For `filter`, after building a list with `condition && item`. */
export const present = <T>(item: T | false | null | undefined | '' | 0): item is T => !!item;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A deep copy of JSON data. `structuredClone` refuses Vue's reactive objects. */
export const plainCopy = <T>(data: T): T => JSON.parse(JSON.stringify(data));
