// Failures to inject into the extension's own requests.
import { setTimeout as sleep } from 'node:timers/promises';
import { kubeError, type Reply, type Request, REQUEST_NUMBER, steveError } from './http';

const refusal =
  (status: number, reason: string, message: string) =>
    ({ url }: Request): Reply => (url.pathname.startsWith('/v1/') ? steveError : kubeError)(status, reason, message);

const REPLIES = {
  401: (): Reply => ({ status: 401, body: '' }),
  403: refusal(403, 'Forbidden', 'this user may not do that'),
  404: refusal(404, 'NotFound', 'it was not found'),
  409: refusal(409, 'Conflict', 'the object has been modified'),
  410: refusal(410, 'Expired', 'the continue parameter is too old'),
  422: refusal(422, 'Invalid', 'a webhook denied <b>this</b> request'),
  429: (request: Request): Reply => ({
    ...refusal(429, 'TooManyRequests', 'too many requests')(request),
    headers: { 'retry-after': '120' },
  }),
  500:     (): Reply => ({ status: 500, body: 'lost connection to cluster: <img src=x onerror=alert(1)>' }),
  503:     refusal(503, 'ClusterUnavailable', 'cluster not provisioned'),
  html:    (): Reply => ({ body: '<!doctype html><title>Sign in</title>', headers: { 'content-type': 'text/html' } }),
  cut:     (): Reply => ({ body: '{"type":"ADDED","object":{"metad', headers: { 'content-type': 'application/json' } }),
  silence: (): Promise<Reply> => new Promise(() => {}),
};

export interface Fault {
  /** Tested against `METHOD /path?query`. */
  match: RegExp;
  /** The answer in place of the real one. */
  reply?: keyof typeof REPLIES;
  /** The request takes effect all the same. */
  applied?: boolean;
  /** The answer is made at once, and sent this much later or when the promise resolves. */
  hold?: number | Promise<unknown>;
  /** Runs just before the request is handled, to race it. */
  before?(): void;
  /** By default, for as long as the fault is there. */
  times?: number;
}

export class Faults {
  private faults: Fault[] = [];
  private readonly held = new Set<unknown>();

  add(fault: Fault): void {
    this.faults.push({ ...fault });
  }

  clear(): void {
    this.faults = [];
  }

  /** Whether the request with these headers has arrived, and waits for a fault to let it go. */
  holds(headers: Request['headers']): boolean {
    return this.held.has(headers[REQUEST_NUMBER]);
  }

  async around(request: Request, line: string, handle: () => Promise<Reply>): Promise<Reply> {
    const fault = this.faults.find(({ match, times = 1 }) => times > 0 && match.test(line));

    if (!fault) {
      return handle();
    }
    fault.times &&= fault.times - 1;
    fault.before?.();
    const real = !fault.reply || fault.applied ? await handle() : {};
    const number = request.headers[REQUEST_NUMBER];

    this.held.add(number);
    await (typeof fault.hold === 'number' ? sleep(fault.hold, undefined, { ref: false }) : fault.hold);
    const reply = fault.reply ? await REPLIES[fault.reply](request) : real;

    this.held.delete(number);

    return reply;
  }
}
