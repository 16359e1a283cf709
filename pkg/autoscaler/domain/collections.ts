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

export const countOf = (items: { count: number }[]): number => sum(items.map(({ count }) => count));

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

export const uniqueBy = <T>(items: T[], keyOf: (item: T) => unknown): T[] => [...groupBy(items, keyOf).values()].map(([first]) => first);

/** Adds to a count, and forgets a key whose count is zero. Returns the new count. */
export function addCount<Key>(counts: Map<Key, number>, key: Key, change: number): number {
  const count = (counts.get(key) ?? 0) + change;

  if (count) {
    counts.set(key, count);
  } else {
    counts.delete(key);
  }

  return count;
}

/** Those that pass the test, and the others. */
export const partition = <T>(items: T[], test: (item: T) => boolean): [T[], T[]] =>
  [items.filter(test), items.filter((item) => !test(item))];

/** In a list that is sorted by `keyOf`, the first item whose key is at least `key`. */
export function firstFrom<T>(sorted: T[], key: number, keyOf: (item: T) => number): T | undefined {
  let [low, high] = [0, sorted.length];

  while (low < high) {
    const middle = (low + high) >> 1;

    if (keyOf(sorted[middle]) < key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }

  return sorted[low];
}

/** Of an even number of values, the higher of the middle two. */
export const median = (numbers: number[]): number | undefined => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
