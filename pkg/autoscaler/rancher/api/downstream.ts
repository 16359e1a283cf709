// Lists from a workload cluster's own API, which filters on the server and is the same on every Rancher version.
import type { ListMeta } from 'kubernetes-types/meta/v1';
import type { KubeObject, Strings } from '../../domain/kube/objects';
import type { Cluster } from '../../domain/model/cluster';
import { type Access, ifAllowed } from './access';
import { fail, problemOf } from './problem';
import { send } from './request';

export interface Page<T> {
  items?: T[] | null;
  metadata?: ListMeta;
}

export interface ListRequest<T = KubeObject> extends Omit<Access, 'verb'> {
  /** Of the API group, if that is not v1. */
  version?: string;
  /** Where to look instead, for a user who may not list across namespaces. */
  fallbackNamespace?: string;
  query?: Strings;
  /** From the API server's cache, which spares etcd. The cache answers in one piece, whatever the limit. */
  cached?: boolean;
  /** Reading stops past this many. */
  limit?: number;
  /** Applied page by page, so that whole objects never pile up. */
  slim?(item: T): T;
  /** For pages that are too large to be parsed here. It slims them too. */
  parse?(json: ArrayBuffer): Promise<Page<T>>;
}

export interface Listing<T> {
  items: T[];
  /** From where its changes can be watched. */
  resourceVersion?: string;
  /** The limit, if there was more than that. */
  cutAt?: number;
  /** Set if only the fallback namespace could be read. */
  onlyNamespace?: string;
}

const PAGE_SIZE = 500;

type Address = Pick<ListRequest, 'group' | 'version' | 'resource' | 'namespace'>;

export function resourcePath(clusterId: string, { group, version = 'v1', resource, namespace }: Address): string {
  const api = group ? `apis/${ group }` : 'api';

  return `/k8s/clusters/${ clusterId }/${ api }/${ version }/${ namespace ? `namespaces/${ namespace }/` : '' }${ resource }`;
}

async function readPage<T>(url: string, { slim = (item) => item, parse }: ListRequest<T>, signal: AbortSignal): Promise<Page<T>> {
  if (parse) {
    return parse((await send<{ data: ArrayBuffer }>({ url, signal, responseType: 'arraybuffer' })).data);
  }
  const { items, metadata } = await send<Page<T>>({ url, signal });

  return { metadata, items: items && items.map(slim) };
}

async function readPages<T>(cluster: Cluster, request: ListRequest<T>, signal: AbortSignal): Promise<Listing<T>> {
  const { query, cached, limit = Infinity } = request;
  const items: T[] = [];
  let next: string | undefined;
  let resourceVersion: string | undefined;

  do {
    const start: Strings = cached ? { resourceVersion: '0' } : {};
    const search = new URLSearchParams({ ...query, limit: String(Math.min(limit, PAGE_SIZE)), ...next ? { continue: next } : start });
    const page = await readPage(`${ resourcePath(cluster.managementId, request) }?${ search }`, request, signal);

    if (page.items === undefined) {
      throw fail('unexpected-reply');
    }
    page.items?.forEach((item) => items.push(item));
    next = page.metadata?.continue;
    resourceVersion = page.metadata?.resourceVersion;
  } while (next && items.length < limit);

  return next || items.length > limit ? { items: items.slice(0, limit), cutAt: limit } : { items, resourceVersion };
}

function listIfAllowed<T>(cluster: Cluster, request: ListRequest<T>, signal: AbortSignal): Promise<Listing<T>> {
  const { group, resource, namespace, name } = request;
  const read = () => readPages(cluster, request, signal);
  // A `continue` token lasts about five minutes, and pages of two listings must not be mixed.
  const againIfExpired = (error: unknown) => (problemOf(error).kind === 'expired' ? read() : Promise.reject(error));

  return ifAllowed(cluster, { verb: 'list', group, resource, namespace, name }, signal, () => read().catch(againIfExpired));
}

export async function listDownstream<T>(cluster: Cluster, request: ListRequest<T>, signal: AbortSignal): Promise<Listing<T>> {
  const { namespace, fallbackNamespace } = request;

  try {
    return await listIfAllowed(cluster, request, signal);
  } catch (error) {
    if (namespace || !fallbackNamespace || problemOf(error).kind !== 'forbidden') {
      throw error;
    }

    return { ...(await listIfAllowed(cluster, { ...request, namespace: fallbackNamespace }, signal)), onlyNamespace: fallbackNamespace };
  }
}
