import fs from 'node:fs';
import path from 'node:path';
import { TextDecoder } from 'node:util';
import { type Fields, LISTS, type Snapshot } from './types';

const FORMAT_VERSION = 1;

export class SnapshotError extends Error {}

/** Windows PowerShell redirects output as UTF-16. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.subarray(0, 2).toString('hex')] ?? 'utf-8';

  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new SnapshotError('it is not UTF-8 or UTF-16 text');
  }
}

function parse(file: string): unknown {
  try {
    return JSON.parse(decode(fs.readFileSync(file)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = { ENOENT: 'there is no such file', EISDIR: 'it is a folder', EACCES: 'it may not be read' }[code ?? ''];

    throw error instanceof SnapshotError ? error : new SnapshotError(reason ?? `it is not JSON (${ message.replace(/\s+/g, ' ') })`);
  }
}

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null && !Array.isArray(value);
const isResource = (value: unknown): boolean => isObject(value) && isObject(value.metadata) && typeof value.metadata.name === 'string';

/** A list may also be as `kubectl get -o json` prints it. */
function readList(snapshot: Fields, name: string): unknown[] {
  const value = snapshot[name] ?? [];
  const items = isObject(value) ? value.items : value;

  if (!Array.isArray(items)) {
    throw new SnapshotError(`"${ name }" is not a list`);
  }
  if (!items.every(isResource)) {
    throw new SnapshotError(`${ name }[${ items.findIndex((item) => !isResource(item)) }] has no metadata.name`);
  }

  return items;
}

export function readSnapshot(file: string): Snapshot {
  const snapshot = parse(file);

  if (
    !isObject(snapshot) ||
    !/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/.test(String(snapshot.recordedAt)) ||
    Number.isNaN(Date.parse(String(snapshot.recordedAt)))
  ) {
    throw new SnapshotError('it has no "recordedAt" time such as 2026-01-31T12:00:00Z');
  }
  if ((snapshot.formatVersion ?? FORMAT_VERSION) !== FORMAT_VERSION) {
    throw new SnapshotError(`its formatVersion is ${ JSON.stringify(snapshot.formatVersion) }, and this release reads ${ FORMAT_VERSION }`);
  }
  if (snapshot.configMap !== null && !isResource(snapshot.configMap)) {
    throw new SnapshotError('"configMap" is neither null nor a ConfigMap');
  }
  if (snapshot.cluster !== undefined && !isResource(snapshot.cluster)) {
    throw new SnapshotError('"cluster" has no metadata.name');
  }

  return { ...snapshot, ...Object.fromEntries(LISTS.map((name) => [name, readList(snapshot, name)])) } as unknown as Snapshot;
}

export function emptySnapshot(): Snapshot {
  const lists = Object.fromEntries(LISTS.map((name) => [name, []]));

  return { recordedAt: new Date().toISOString(), configMap: null, ...lists } as Snapshot;
}

const recordings = new Map<string, string>();

/** A fresh copy of a recording, as if it had been made on a cluster of this name. */
export function recording(name: string, cluster: string): Snapshot {
  if (!recordings.has(name)) {
    recordings.set(name, JSON.stringify(readSnapshot(path.join(__dirname, 'recordings', `${ name }.json`))));
  }

  return JSON.parse(recordings.get(name)?.replaceAll('shop', cluster) ?? '');
}
