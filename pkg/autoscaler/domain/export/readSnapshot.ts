import { CORE_SCHEMA, load } from 'js-yaml';
import { isRecord, plainCopy } from '../collections';
import { type KubeEvent, timeOf } from '../kube/objects';
import { MEBIBYTE } from '../kube/quantity';
import { knownAbsences, LIST_NAMES, type Snapshot } from '../model/snapshot';
import { SNAPSHOT_FORMAT } from './exportSnapshot';
import { normalize } from './normalize';
import { SnapshotError } from './snapshotError';

type Fields = Record<string, unknown>;

/** 200,000 exported pods take about 150 MiB. YAML is parsed ten times slower. */
export const MAX_SNAPSHOT = { json: 256 * MEBIBYTE, yaml: 32 * MEBIBYTE };

export const tooLarge = (format: keyof typeof MAX_SNAPSHOT): SnapshotError =>
  new SnapshotError('too-large', `it is over ${ MAX_SNAPSHOT[format] / MEBIBYTE } MiB, the limit for ${ format.toUpperCase() }`);

function parse(text: string): unknown {
  const format = text.startsWith('{') ? 'json' : 'yaml';

  if (!text) {
    throw new SnapshotError('empty', 'it is empty');
  }
  if (text.length > MAX_SNAPSHOT[format]) {
    throw tooLarge(format);
  }

  try {
    return format === 'json' ? JSON.parse(text) : load(text, { schema: CORE_SCHEMA });
  } catch (error) {
    throw new SnapshotError('malformed', `it is not JSON or YAML (${ (error as Error).message.split('\n')[0] })`);
  }
}

/** kubectl wraps what it prints in a `List`. */
const unwrapped = (value: unknown): unknown => (isRecord(value) && 'items' in value ? value.items ?? [] : value);

function onlyObjectIn(value: unknown, name: string): unknown {
  const items = unwrapped(value);

  if (Array.isArray(items) && items.length > 1) {
    throw new SnapshotError('ambiguous', `"${ name }" is a list of ${ items.length } objects; keep only the one that is meant`);
  }

  return Array.isArray(items) ? items[0] ?? null : items;
}

function withoutWrappers(file: Fields): Fields {
  const lists = LIST_NAMES.map((name) => [name, unwrapped(file[name])]);
  const objects = ['configMap', 'priorityExpander', 'cluster', 'nativeCluster'].map((name) => [name, onlyObjectIn(file[name], name)]);

  return { ...file, ...Object.fromEntries([...lists, ...objects].filter(([, value]) => value !== undefined)) };
}

function checkObject(object: unknown, where: string): void {
  if (!isRecord(object) || !isRecord(object.metadata) || !object.metadata.name) {
    throw new SnapshotError('invalid', `${ where } has no metadata.name`);
  }
}

function checkList(items: unknown, name: string): void {
  if (!Array.isArray(items)) {
    throw new SnapshotError('invalid', `"${ name }" is not a list`);
  }
  items.forEach((item, index) => checkObject(item, `${ name }[${ index }]`));
}

function check(file: Fields): void {
  const { recordedAt, formatVersion = 1 } = file;
  const hasTime = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(String(recordedAt)) && timeOf(String(recordedAt));

  if (!hasTime) {
    throw new SnapshotError('invalid', 'it has no "recordedAt" time such as 2026-01-31T12:00:00Z');
  }
  if (Number(formatVersion) > SNAPSHOT_FORMAT) {
    throw new SnapshotError('newer-format', `its formatVersion is ${ formatVersion }, and this release reads up to ${ SNAPSHOT_FORMAT }`);
  }
  LIST_NAMES.filter((name) => name in file).forEach((name) => checkList(file[name], name));
  ['configMap', 'priorityExpander', 'cluster'].filter((name) => name in file).forEach((name) => checkObject(file[name], `"${ name }"`));
}

/** `kubectl get events.events.k8s.io` gives the same events under other names. */
function asCoreEvent(event: Fields, index: number): KubeEvent {
  const { regarding, note, reportingController, deprecatedSource, deprecatedCount, ...others } = event;
  const { deprecatedFirstTimestamp, deprecatedLastTimestamp, ...rest } = others;
  const renamed = {
    involvedObject:     regarding,
    message:            note,
    reportingComponent: reportingController,
    source:             deprecatedSource,
    count:              deprecatedCount,
    firstTimestamp:     deprecatedFirstTimestamp,
    lastTimestamp:      deprecatedLastTimestamp,
  };
  const core = regarding ? { ...rest, ...plainCopy(renamed), apiVersion: 'v1' } : event;

  if (!isRecord(core.involvedObject)) {
    throw new SnapshotError('invalid', `events[${ index }] has no involvedObject`);
  }

  return core as unknown as KubeEvent;
}

/** Format 1 wrote what was not read as empty, and named it in `unread`. */
function fromFormat1({ unread = [], ...snapshot }: Snapshot & { unread?: string[] }): Snapshot {
  const absent = unread.map((name) => (name === 'deployments' ? 'autoscalers' : name));
  const read = Object.entries(snapshot).filter(([name]) => !absent.includes(name));

  return { ...Object.fromEntries(read), ...unread.includes('runningPods') && { onlyWaitingPods: true } } as Snapshot;
}

/** The snapshot in a recording or an exported file, as JSON or YAML. Throws a `SnapshotError` that names the cause. */
export function readSnapshot(text: string): Snapshot {
  // `trim` takes a byte-order mark too.
  const parsed = parse(text.trim());
  const unwrappedFile = withoutWrappers(isRecord(parsed) ? parsed : {});
  const file = normalize(unwrappedFile, text.length) as Fields;

  check(file);
  const snapshot = file as unknown as Snapshot;

  snapshot.events &&= snapshot.events.map((event, index) => asCoreEvent(event as unknown as Fields, index));
  snapshot.pods?.forEach((pod) => (pod.spec ??= {}));

  return fromFormat1({ ...snapshot, ...knownAbsences(unwrappedFile) });
}
