import { cached } from './collections';

/** Long work that pauses now and then, so that a page can paint in between. */
export type Steps<Result> = Generator<void, Result>;

export function finish<Result>(steps: Steps<Result>): Result {
  let step = steps.next();

  while (!step.done) {
    step = steps.next();
  }

  return step.value;
}

const ITEMS_PER_STEP = 200;

/** `map` for many items that each take little time. */
export function* mapInSteps<Item, Result>(items: Iterable<Item>, convert: (item: Item) => Result): Steps<Result[]> {
  const results: Result[] = [];

  for (const item of items) {
    if (results.push(convert(item)) % ITEMS_PER_STEP === 0) {
      yield;
    }
  }

  return results;
}

export function* groupInSteps<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Steps<Map<Key, Item[]>> {
  const groups = new Map<Key, Item[]>();

  yield* mapInSteps(items, (item) => cached(groups, keyOf(item), () => []).push(item));

  return groups;
}
