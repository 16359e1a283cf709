import { isRecord } from '../../domain/collections';
import { SECOND } from '../../domain/kube/duration';
import type { Problem } from '../../domain/reading';
import { serverNow } from './serverClock';

export class RequestError extends Error {
  problem: Problem;

  constructor(problem: Problem) {
    super(`${ problem.kind }: ${ problem.detail }`);
    this.problem = problem;
  }
}

export const fail = (kind: Problem['kind'], detail = ''): RequestError => new RequestError({ kind, detail });

/** Anything else that was thrown came of a reply with a shape that we did not expect. */
export const problemOf = (error: unknown): Problem =>
  error instanceof RequestError ? error.problem : { kind: 'unexpected-reply', detail: String(error) };

/** What the dashboard's `request` action resolves or rejects with: the body, with text wrapped as `data`. */
export interface Reply {
  _status?: number;
  _headers?: Record<string, string | undefined>;
  message?: unknown;
  /** Rancher's proxy to a cluster spells it so. */
  Message?: unknown;
  /** Prometheus spells it so. */
  error?: unknown;
  data?: unknown;
}

const KINDS: Record<number, Problem['kind']> = {
  401: 'unauthorized',
  403: 'forbidden',
  404: 'not-found',
  409: 'conflict',
  410: 'expired',
  429: 'throttled',
};
const MAX_DETAIL = 600;

/** `Retry-After` is in seconds, or a date. */
function retryAfterMs(header: string | undefined): number | undefined {
  return (/^\d+$/.test(header ?? '') ? Number(header) * SECOND : Date.parse(header ?? '') - serverNow()) || undefined;
}

/** An expired login is a 401 below `/v1`, but a 403 below `/k8s/clusters`. */
const LOGGED_OUT = /must authenticate|"system:unauthenticated"/;
const HTML = /^\s*<(!doctype|html)/i;

/** A reply that was asked for as text or bytes has its Status unparsed. */
function messageIn(body: unknown): unknown {
  const text = body instanceof ArrayBuffer ? new TextDecoder().decode(body) : body;

  try {
    return JSON.parse(String(text)).message;
  } catch {
    return text;
  }
}

export function toRequestError(rejection: unknown): RequestError {
  const { _status: status, _headers: headers, message, Message, error, data }: Reply = isRecord(rejection) ? rejection : {};

  if (!status) {
    return fail('offline');
  }
  const text = [
    message,
    Message,
    error,
    messageIn(data ?? rejection),
  ].find((part): part is string => typeof part === 'string' && !HTML.test(part)) ?? '';

  if (LOGGED_OUT.test(text)) {
    return fail('logged-out');
  }

  return new RequestError({
    kind:         KINDS[status] ?? (status < 500 ? 'invalid' : 'server'),
    detail:       text.trim().slice(0, MAX_DETAIL) || `HTTP ${ status }`,
    retryAfterMs: retryAfterMs(headers?.['retry-after']),
  });
}
