// `?watch=1` on a workload cluster's list. Tests change objects in place, so changes are found by comparing with what was served.
import type { Resource } from '../types';
import { idOf } from '../world/store';
import type { Workload } from '../world/workload';
import { kubeError, type Request } from './http';

/** Each object as JSON, by namespace and name. */
type Served = Map<string, string>;

/** The server's cache forgets old versions too. */
const KEPT_PER_LIST = 4;

const versions = new WeakMap<Workload, Map<string, Map<string, Served>>>();
let lastVersion = 0;

const servedOf = (objects: Resource[]): Served => new Map(objects.map((object) => [idOf(object), JSON.stringify(object)]));

function versionsOf(workload: Workload, { url }: Request): Map<string, Served> {
  const list = [url.pathname, url.searchParams.get('fieldSelector'), url.searchParams.get('labelSelector')].join();
  const lists = versions.get(workload) ?? new Map();

  versions.set(workload, lists.set(list, lists.get(list) ?? new Map()));

  return lists.get(list);
}

function remember(workload: Workload, request: Request, served: Served): string {
  const known = versionsOf(workload, request).set(String(++lastVersion), served);

  [...known.keys()].slice(0, -KEPT_PER_LIST).forEach((version) => known.delete(version));

  return String(lastVersion);
}

/** The version from which the list can be watched. */
export const versionOfList = (workload: Workload, request: Request, objects: Resource[]): string =>
  remember(workload, request, servedOf(objects));

export function expireVersions(workload: Workload): void {
  versions.delete(workload);
}

const asLines = (events: object[]): string => events.map((event) => `${ JSON.stringify(event) }\n`).join('');

/** An expired version is a 200 with one `ERROR` line. */
export function changesSince(workload: Workload, request: Request, objects: Resource[]): string {
  const before = versionsOf(workload, request).get(request.url.searchParams.get('resourceVersion') ?? '');
  const now = servedOf(objects);

  if (!before) {
    return asLines([{ type: 'ERROR', object: kubeError(410, 'Expired', 'too old resource version').body }]);
  }
  const changed = [...now].filter(([id, json]) => before.get(id) !== json).map(([id, json]) => [
    before.has(id) ? 'MODIFIED' : 'ADDED',
    json,
  ]);
  const deleted = [...before].filter(([id]) => !now.has(id)).map(([, json]) => ['DELETED', json]);
  const changes = [...changed, ...deleted];
  const newVersion = changes.length ? remember(workload, request, now) : '';

  return asLines(changes.map(([type, json], index) => {
    const object = JSON.parse(json);
    // Only the last line brings the reader up to date.
    const resourceVersion = index === changes.length - 1 ? newVersion : request.url.searchParams.get('resourceVersion');

    return { type, object: { ...object, metadata: { ...object.metadata, resourceVersion } } };
  }));
}
