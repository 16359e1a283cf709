import { groupBy, uniqueBy } from '../collections';

export type Path = readonly (string | number)[];

export interface Operation {
  op: 'test' | 'add' | 'remove';
  path: string;
  value?: unknown;
}

/** A value to write, or with `undefined` to remove. */
export interface Change {
  path: Path;
  value: string | number | boolean | undefined;
}

/** An object to write to. Without `clusterId` it is one of Rancher's own. */
export interface Target {
  kind: string;
  namespace: string;
  name: string;
  clusterId?: string;
}

/** Changes to one object, and the other values that they rest on. */
export interface Write {
  changes: Change[];
  reliesOn: Path[];
}

type Branch = Record<string | number, unknown>;

export const targetKey = ({ clusterId = '', kind, namespace, name }: Target): string => [clusterId, kind, namespace, name].join('/');

export function valueAt(document: unknown, path: Path): unknown {
  return path.reduce((branch, key) => (branch as Branch | undefined)?.[key] ?? undefined, document);
}

export const isApplied = (document: unknown, { path, value }: Change): boolean => valueAt(document, path) === value;

const toPointer = (path: Path): string => path.map((key) => `/${ String(key).replaceAll('~', '~0').replaceAll('/', '~1') }`).join('');

/** The path up to its first missing key: the API server fails any operation under an absent parent. */
function reachable(document: unknown, path: Path): Path {
  const missing = path.findIndex((_, index) => valueAt(document, path.slice(0, index + 1)) === undefined);

  return missing < 0 ? path : path.slice(0, missing + 1);
}

const parentOf = (path: Path): Path => path.slice(0, -1);

/** Removing the last keys of a map removes the map. */
function withoutEmptiedMaps(document: unknown, changes: Change[]): Change[] {
  const byParent = groupBy(changes, ({ path }) => toPointer(parentOf(path)));

  return [...byParent.values()].flatMap((siblings) => {
    const path = parentOf(siblings[0].path);
    const removed = siblings.filter(({ value }) => value === undefined);
    const keys = Object.keys(valueAt(document, path) ?? {});
    const isEmptied = path.length > 0 && removed.length === siblings.length && removed.length === keys.length;

    return isEmptied ? [{ path, value: undefined }] : siblings;
  });
}

function missingParents(document: unknown, path: Path): Path[] {
  const depths = [...path.keys()].slice(reachable(document, path).length);

  return depths.map((depth) => path.slice(0, depth));
}

function toOperation({ path, value }: Change): Operation {
  return value === undefined ? { op: 'remove', path: toPointer(path) } : { op: 'add', path: toPointer(path), value };
}

/**
 * A JSON Patch that applies only while everything it changes or relies on is as in `document`.
 * A `test` for null passes on an absent key, which guards "still unset".
 */
export function guardedPatch(document: unknown, { changes, reliesOn }: Write): Operation[] {
  const pending = changes.filter((change) => !isApplied(document, change));
  const needed = withoutEmptiedMaps(document, pending);
  const written = needed.map(({ path }) => path);
  const guarded = uniqueBy([...reliesOn, ...written].map((path) => reachable(document, path)), toPointer);
  const parents = uniqueBy(written.flatMap((path) => missingParents(document, path)), toPointer);

  if (!needed.length) {
    return [];
  }

  return [
    ...guarded.map((path): Operation => ({ op: 'test', path: toPointer(path), value: valueAt(document, path) ?? null })),
    ...parents.map((path): Operation => ({ op: 'add', path: toPointer(path), value: {} })),
    ...needed.map(toOperation),
  ];
}

function setInPlace(document: object, { path, value }: Change): void {
  const key = path[path.length - 1];

  if (value === undefined) {
    delete (valueAt(document, parentOf(path)) as Branch | undefined)?.[key];

    return;
  }
  const parent = parentOf(path).reduce((branch, name) => (branch[name] ??= {}) as Branch, document as Branch);

  parent[key] = value;
}

/** Makes changes in place, for objects that someone else saves. */
export function applyChanges(document: object, changes: Change[]): void {
  // A removal counts also where the key holds null, as a cleared field of Rancher's form does.
  const holdsKey = ({ path }: Change) => String(path.at(-1)) in ((valueAt(document, parentOf(path)) ?? {}) as object);
  const effective = changes.filter((change) => change.value !== undefined || holdsKey(change));

  withoutEmptiedMaps(document, effective).forEach((change) => setInPlace(document, change));
}
