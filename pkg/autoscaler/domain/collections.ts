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
  let value = cache.get(key);

  if (value === undefined && !cache.has(key)) {
    value = compute();
    cache.set(key, value);
  }

  return value as Value;
}

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export const countOf = (items: { count: number }[]): number => sum(items.map(({ count }) => count));

export function maxBy<T>(items: T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);

  return items[scores.reduce((best, value, index) => (value > scores[best] ? index : best), 0)];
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

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** All that share the lowest cost. */
export function cheapest<T>(items: T[], costOf: (item: T) => number): T[] {
  const costs = items.map(costOf);
  const lowest = Math.min(...costs);

  return items.filter((_, index) => costs[index] === lowest);
}

/** For JSON data. It runs on every pod, so it makes no arrays of keys. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) {
    return a === b;
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  }
  const [first, second] = [a, b] as Record<string, unknown>[];

  for (const key in first) {
    if (!isEqual(first[key], second[key])) {
      return false;
    }
  }
  for (const key in second) {
    if (!(key in first) && second[key] !== undefined) {
      return false;
    }
  }

  return true;
}

/** The first `limit` that pass the test. */
export function firstOf<T>(items: T[], limit: number, test: (item: T) => boolean): T[] {
  const found: T[] = [];

  for (let index = 0; index < items.length && found.length < limit; index++) {
    if (test(items[index])) {
      found.push(items[index]);
    }
  }

  return found;
}
