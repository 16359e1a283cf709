import { isRecord } from '../collections';

/**
 * Which fields of an object to keep. `true` keeps a value whole, and a pattern the matching keys of a map.
 * A shape applies to each item of a list.
 */
export type Shape = true | RegExp | { [field: string]: Shape };

export const fields = (names: string): Record<string, true> => Object.fromEntries(names.split(/\s+/).map((name) => [name, true]));

export function pick<T>(value: T, shape: Shape): T {
  if (shape !== true && Array.isArray(value)) {
    return value.map((item) => pick(item, shape)) as T;
  }
  if (shape === true || !isRecord(value)) {
    return value;
  }
  const kept: Record<string, unknown> = {};

  for (const key in shape instanceof RegExp ? value : shape) {
    const inner = shape instanceof RegExp ? shape.test(key) : shape[key];

    if (inner && value[key] !== undefined && value[key] !== null) {
      kept[key] = pick(value[key], inner);
    }
  }

  return kept as T;
}
