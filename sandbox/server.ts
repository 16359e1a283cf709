// A stand-in Rancher API on loopback, behind the real dashboard.
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { load } from 'js-yaml';
import { clusterForbidden, downstream } from './api/downstream';
import { Faults } from './api/faults';
import { dashboardFile, type Extension, uiPlugins } from './api/files';
import { type Reply, type Request, REQUEST_NUMBER, steveError } from './api/http';
import { managementApi } from './api/management';
import { seedShell, shell } from './api/shell';
import { steve } from './api/steve';
import { serveWatches, type Watches } from './api/watches';
import { NEWEST_HOST } from './hosts';
import { type Settings, World } from './world/world';

export interface Options extends Partial<Settings> {
  /** The folder of the built dashboard. */
  dashboard: string;
  extension?: Extension;
  port?: number;
  /** Added to every request but those for the dashboard's own files. */
  latency?: number;
  theme?: 'light' | 'dark' | 'auto';
}

export interface Logged {
  /** `METHOD /path?query` */
  line: string;
  body: unknown;
  byExtension: boolean;
  startedAt: number;
  endedAt?: number;
  bytes?: number;
}

export interface Sandbox extends Watches {
  origin: string;
  world: World;
  faults: Faults;
  /** The latest requests to the API. */
  requests: Logged[];
  close(): Promise<void>;
}

const MAX_LOGGED = 50_000;

const NOT_SERVED = steveError(404, 'NotFound', 'The sandbox does not serve this.');
const UNAUTHENTICATED = { status: 401, body: { type: 'error', status: '401', message: 'Unauthorized 401: must authenticate' } };

export const CLUSTER_LIST = '/dashboard/c/_/manager/provisioning.cattle.io.cluster';

const segmentsOf = ({ url }: Request): string[] => url.pathname.split('/').slice(1).map(decodeURIComponent);

async function route(world: World, options: Options, request: Request): Promise<Reply> {
  const [first, ...rest] = segmentsOf(request);

  if (first === '') {
    return { status: 302, headers: { location: CLUSTER_LIST } };
  }
  if (first === 'dashboard' || first === 'favicon.png') {
    return dashboardFile(options.dashboard, rest.join('/') || first, world.keptSizes());
  }
  if (first === 'v1' && rest[0] === 'uiplugins') {
    return uiPlugins(options.extension, rest.slice(1));
  }

  return answerApi(world, request);
}

export function answerApi(world: World, request: Request): Reply {
  const [first, ...rest] = segmentsOf(request);
  const [, clusterId, ...below] = rest;

  if (world.loggedOut) {
    return first === 'k8s' ? clusterForbidden(clusterId, 'system:unauthenticated') : UNAUTHENTICATED;
  }
  if (first === 'apis') {
    return managementApi(world, request, [first, ...rest]);
  }
  if (first === 'k8s') {
    const isRanchersOwn = clusterId === 'local' && /\.(cattle|x-k8s)\.io$/.test(below[1]);

    return isRanchersOwn ? managementApi(world, request, below) : downstream(world, request, [clusterId, ...below]);
  }

  return shell(world, request) ?? (first === 'v1' ? steve(world, request, rest) : NOT_SERVED);
}

/** "Edit as YAML" sends YAML. */
const parseBody = (body: string, type = ''): unknown => (type.includes('yaml') ? load(body) : JSON.parse(body || 'null'));

const isRaw = (body: unknown): body is string | Buffer => typeof body === 'string' || Buffer.isBuffer(body);
const bodyOf = ({ body = '' }: Reply): string | Buffer => (isRaw(body) ? body : JSON.stringify(body));

function send(response: http.ServerResponse, { status = 200, headers, body = '' }: Reply): void {
  response.writeHead(status, {
    ...!!body && { 'content-type': isRaw(body) ? 'text/plain' : 'application/json' },
    'cache-control':     'no-store',
    'x-api-cattle-auth': 'true',
    ...headers,
  });
  response.end(bodyOf({ body }));
}

export async function startSandbox(options: Options): Promise<Sandbox> {
  const { latency = 0 } = options;
  const world = new World({ host: NEWEST_HOST, role: 'admin', prime: true, feature: true, ...options });
  const faults = new Faults();
  const requests: Logged[] = [];

  async function answer(incoming: http.IncomingMessage, response: http.ServerResponse): Promise<Reply> {
    const { method = 'GET', headers } = incoming;
    const request = {
      method,
      headers,
      url:  new URL(incoming.url ?? '/', `http://${ headers.host }`),
      body: parseBody(await text(incoming), headers['content-type']),
    };
    const logged: Logged = {
      line:        `${ method } ${ decodeURIComponent(incoming.url ?? '') }`,
      body:        request.body,
      byExtension: REQUEST_NUMBER in headers,
      startedAt:   performance.now(),
    };
    const handle = () => route(world, options, request);

    if (request.url.pathname.startsWith('/dashboard')) {
      return handle();
    }
    requests.splice(0, requests.push(logged) - MAX_LOGGED);
    response.on('close', () => (logged.endedAt = performance.now()));
    const [reply] = await Promise.all([logged.byExtension ? faults.around(request, logged.line, handle) : handle(), sleep(latency)]);
    const body = bodyOf(reply);

    logged.bytes = Buffer.byteLength(body);
    await sleep(reply.lastsMs ?? 0);

    return isRaw(reply.body ?? '') ? reply : { ...reply, body, headers: { 'content-type': 'application/json', ...reply.headers } };
  }

  const server = http.createServer(async(incoming, response) => {
    send(response, await answer(incoming, response).catch((error) => steveError(500, 'ServerError', String(error))));
  });
  const watches = serveWatches(world, server);

  seedShell(world, options.theme ?? 'auto');
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');

  return {
    ...watches,
    world,
    faults,
    requests,
    origin: `http://127.0.0.1:${ (server.address() as AddressInfo).port }`,
    async close() {
      watches.setDown(true);
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
