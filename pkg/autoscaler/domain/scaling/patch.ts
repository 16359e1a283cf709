export type Path = readonly (string | number)[];

export interface Operation {
  op: 'test' | 'add' | 'remove';
  path: string;
  value?: unknown;
}

/** A value to write, or with `undefined` to remove. */
export interface Change {
  path: Path;
  value: string | number | undefined;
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

type Node = Record<string | number, unknown>;

export const targetKey = ({ clusterId = '', kind, namespace, name }: Target): string => [clusterId, kind, namespace, name].join('/');

export function valueAt(document: unknown, path: Path): unknown {
  return path.reduce((node, key) => (node as Node | undefined)?.[key] ?? undefined, document);
}

export const isApplied = (document: unknown, { path, value }: Change): boolean => valueAt(document, path) === value;

const toPointer = (path: Path): string => path.map((key) => `/${ String(key).replaceAll('~', '~0').replaceAll('/', '~1') }`).join('');

/** The path up to its first missing key: the API server fails any operation under an absent parent. */
function reachable(document: unknown, path: Path): Path {
  const missing = path.findIndex((_, index) => valueAt(document, path.slice(0, index + 1)) === undefined);

  return missing < 0 ? path : path.slice(0, missing + 1);
}

/**
 * A JSON Patch that applies only while everything it changes or relies on is as in `document`.
 * A `test` for null passes on an absent key, which guards "still unset".
 */
export function guardedPatch(document: unknown, { changes, reliesOn }: Write): Operation[] {
  const needed = changes.filter((change) => !isApplied(document, change));
  const guards = new Map<string, Operation>();
  const parents = new Map<string, Operation>();

  for (const path of [...reliesOn, ...needed.map((change) => change.path)].map((full) => reachable(document, full))) {
    guards.set(toPointer(path), { op: 'test', path: toPointer(path), value: valueAt(document, path) ?? null });
  }
  for (const { path } of needed) {
    for (let length = reachable(document, path).length; length < path.length; length++) {
      const parent = toPointer(path.slice(0, length));

      parents.set(parent, { op: 'add', path: parent, value: {} });
    }
  }
  const writes = needed.map(({ path, value }): Operation => value === undefined
    ? { op: 'remove', path: toPointer(path) }
    : { op: 'add', path: toPointer(path), value });

  return needed.length ? [...guards.values(), ...parents.values(), ...writes] : [];
}

/** Makes a change in place, for objects that someone else saves. */
export function applyChange(document: object, { path, value }: Change): void {
  const [parents, key] = [path.slice(0, -1), path[path.length - 1]];

  if (value === undefined) {
    delete (valueAt(document, parents) as Node | undefined)?.[key];
  } else {
    parents.reduce((node, name) => (node[name] ??= {}) as Node, document as Node)[key] = value;
  }
}
