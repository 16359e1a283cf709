import { SECOND } from '../../domain/kube/duration';
import { host } from '../host';
import { fail, type Reply, toRequestError } from './problem';
import { noteServerTime } from './serverClock';

/** Rancher takes about 14 s to say that a cluster is disconnected, which is worth hearing. */
const DEADLINE = 20 * SECOND;

export interface Request {
  url: string;
  method?: 'post' | 'patch';
  data?: unknown;
  signal?: AbortSignal;
  deadline?: number;
  /** The reply is not one JSON value. */
  responseType?: 'text' | 'arraybuffer';
}

let sequence = 0;

const clusterIdIn = (url: string): string | undefined => /^\/k8s\/clusters\/([^/]+)/.exec(url)?.[1];

function dispatch({ url, method, data, responseType }: Request, signal: AbortSignal): Promise<unknown> {
  const headers = {
    // The dashboard joins identical GETs that are in flight. A read-back could then get a reply from before the write.
    'x-autoscaler-ui-request': String(++sequence),
    // Chrome's cache would queue this behind an identical GET that hangs, for up to 20 s.
    'cache-control':           'no-cache',
    ...method && { 'content-type': method === 'patch' ? 'application/json-patch+json' : 'application/json' },
  };

  // Without `redirectUnauthorized`, a 401 from a downstream cluster logs the user out.
  return host().store.dispatch(clusterIdIn(url) ? 'cluster/request' : 'management/request', {
    url, method, data, headers, signal, responseType, redirectUnauthorized: false
  });
}

/** One request through the dashboard. It always ends, with a JSON body or a `RequestError`. */
export async function send<T>(request: Request): Promise<T> {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const deadline = setTimeout(abort, request.deadline ?? DEADLINE);
  // Raced, because switching clusters resets the store, and a request of that store may then never settle.
  const aborted = new Promise<never>((_resolve, reject) => controller.signal.addEventListener('abort', reject));

  request.signal?.addEventListener('abort', abort);

  try {
    request.signal?.throwIfAborted();
    const reply = await Promise.race([dispatch(request, controller.signal), aborted]) as Reply;

    noteServerTime(reply._headers?.date, clusterIdIn(request.url));
    if (request.responseType || typeof reply.data !== 'string') {
      return reply as T;
    }
  } catch (rejection) {
    // A refusal may come from Rancher's proxy, so it says nothing of a cluster's clock.
    noteServerTime(clusterIdIn(request.url) ? undefined : (rejection as Reply | undefined)?._headers?.date);
    throw controller.signal.aborted ? fail('timeout') : toRequestError(rejection);
  } finally {
    clearTimeout(deadline);
    request.signal?.removeEventListener('abort', abort);
  }

  // A login page or a proxy's own page, with status 200.
  throw fail('unexpected-reply');
}
