// Reads a list once, and after that only its changes, by a watch that ends after a second.
import type { KubeObject } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import { ifAllowed } from './access';
import { listDownstream, type Listing, type ListRequest, resourcePath } from './downstream';
import { fail, problemOf } from './problem';
import { send } from './request';

export interface Followed<T> extends Listing<T> {
  /** Watches in a row that brought nothing. */
  quietWatches?: number;
  /** Watches in a row that failed where a list then worked. */
  failedWatches?: number;
}

interface Change<T> {
  type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'ERROR';
  object: T & { code?: number };
}

/** Up to this many items from the cache cost less than a watch, which holds a connection for a second. */
const SHORT_LIST = 10;

/** A proxy that swallows a watch's lines cannot be told from a quiet cluster, so the list is read again after this many. */
const MAX_QUIET_WATCHES = 30;

/** A proxy may refuse or hold up watches. After two failures in a row, one is tried only now and then. */
const isWorthTrying = (failures: number): boolean => failures < 2 || failures % 30 === 0;

/** One JSON object a line. A last line without its end was cut, and will come again with the next watch. */
function parseChanges<T>(text: string): Change<T>[] {
  const lines = text.split('\n').slice(0, -1);

  if (text && !(lines.length && text.startsWith('{'))) {
    throw fail('unexpected-reply');
  }

  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

const keyOf = ({ metadata }: KubeObject): string => `${ metadata.namespace }/${ metadata.name }`;

function applied<T extends KubeObject>(items: T[], changes: Change<T>[], slim: (item: T) => T): T[] {
  const byKey = new Map(items.map((item) => [keyOf(item), item]));

  for (const { type, object } of changes) {
    if (type === 'DELETED') {
      byKey.delete(keyOf(object));
    } else {
      byKey.set(keyOf(object), slim(object));
    }
  }

  return [...byKey.values()];
}

async function watch<T extends KubeObject>(
  cluster: Cluster,
  request: ListRequest<T>,
  known: Followed<T>,
  signal: AbortSignal,
): Promise<Followed<T>> {
  const { group, resource, query, slim = (item: T) => item } = request;
  const { items, resourceVersion = '', onlyNamespace, quietWatches = 0 } = known;
  const scope = { group, resource, namespace: onlyNamespace ?? request.namespace };
  const search = new URLSearchParams({ ...query, watch: '1', resourceVersion, timeoutSeconds: '1' });
  const url = `${ resourcePath(cluster.managementId, scope) }?${ search }`;
  const read = () => send<{ data: string }>({ url, responseType: 'text', signal });
  const changes = parseChanges<T>((await ifAllowed(cluster, { verb: 'watch', ...scope }, signal, read)).data);
  const error = changes.find(({ type }) => type === 'ERROR');

  if (error) {
    throw fail(error.object.code === 410 ? 'expired' : 'server');
  }

  return {
    onlyNamespace,
    items:           changes.length ? applied(items, changes, slim) : items,
    resourceVersion: changes.at(-1)?.object.metadata.resourceVersion ?? resourceVersion,
    quietWatches:    changes.length ? 0 : quietWatches + 1,
  };
}

/** The list as it is now. Whatever goes wrong with a watch, the list is read again. */
export async function follow<T extends KubeObject>(
  cluster: Cluster,
  request: ListRequest<T>,
  known: Followed<T> | undefined,
  signal: AbortSignal,
): Promise<Followed<T>> {
  const failures = known?.failedWatches ?? 0;
  const list = async(failedWatches: number) => ({ ...await listDownstream(cluster, request, signal), failedWatches });

  if (!known?.resourceVersion || known.quietWatches === MAX_QUIET_WATCHES || (request.cached && known.items.length <= SHORT_LIST)) {
    return list(0);
  }
  if (!isWorthTrying(failures)) {
    return list(failures + 1);
  }

  return watch(cluster, request, known, signal).catch((error) => list(problemOf(error).kind === 'expired' ? 0 : failures + 1));
}
