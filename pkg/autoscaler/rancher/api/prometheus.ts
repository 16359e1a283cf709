// A cluster's Prometheus, through the service proxy of its API server.
import { COLLECTED_QUERY, type PromRequest } from '../../domain/history/queries';
import { RANCHER_MONITORING, RANCHERS_SERVER, type Server, serversAmong } from '../../domain/history/servers';
import { MINUTE } from '../../domain/kube/duration';
import type { Service } from '../../domain/kube/objects';
import { fields, pick } from '../../domain/kube/shape';
import type { Cluster } from '../../domain/model/cluster';
import { isDenied } from '../../domain/reading';
import { type Access, ifAllowed } from './access';
import { listDownstream, type Listing, resourcePath } from './downstream';
import { fail, problemOf } from './problem';
import { send } from './request';

const SERVICE = { metadata: fields('name namespace labels'), spec: fields('selector ports') };

export async function findServers(cluster: Cluster, signal: AbortSignal): Promise<Listing<Server>> {
  const request = { resource: 'services', fallbackNamespace: RANCHER_MONITORING, cached: true, slim: (one: Service) => pick(one, SERVICE) };

  try {
    const { items, onlyNamespace } = await listDownstream(cluster, request, signal);

    return { items: serversAmong(items), onlyNamespace };
  } catch (error) {
    // The role View Monitoring may use the proxy, and list no Service.
    if (isDenied(problemOf(error)) && await askPrometheus(cluster, RANCHERS_SERVER, COLLECTED_QUERY, signal).catch(() => null)) {
      return { items: [RANCHERS_SERVER] };
    }
    throw error;
  }
}

/** A month of a large cluster's requests takes half of that. */
const QUERY_DEADLINE = MINUTE;

/** The `data` of Prometheus's reply. */
export async function askPrometheus<Data>(
  cluster: Cluster,
  server: Server,
  { path, parameters }: PromRequest,
  signal: AbortSignal,
): Promise<Data> {
  // Rancher Monitoring's roles grant the proxy under exactly this name.
  const name = `http:${ server.name }:${ server.port }`;
  const access: Access = { verb: 'get', resource: 'services', subresource: 'proxy', namespace: server.namespace, name };
  const url = `${ resourcePath(cluster.managementId, access) }/${ name }/proxy/api/v1/${ path }?${ new URLSearchParams(parameters) }`;
  const { data } = await ifAllowed(cluster, access, signal, () => send<{ data?: Data }>({ url, signal, deadline: QUERY_DEADLINE }));

  if (!data) {
    throw fail('unexpected-reply');
  }

  return data;
}
