import type { IncomingHttpHeaders } from 'node:http';
import type { Operation } from 'fast-json-patch';
import { Refusal } from '../world/admission';

export interface Request {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: unknown;
}

/** The extension numbers its requests in this header. */
export const REQUEST_NUMBER = 'x-autoscaler-ui-request';

/** A string or buffer is sent as it is, and anything else as JSON. */
export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
  /** How long a watch takes to end. */
  lastsMs?: number;
}

export const steveError = (status: number, code: string, message: string): Reply => ({
  status,
  body: { type: 'error', links: {}, code, message, status },
});

export const kubeError = (code: number, reason: string, message: string): Reply => ({
  status: code,
  body:   { kind: 'Status', apiVersion: 'v1', metadata: {}, status: 'Failure', message, reason, ...code < 500 && { details: {} }, code },
});

/** Rancher's own refusal below `/k8s/clusters`, which is JSON sent as plain text. */
export const proxyError = (Status: number, Code: string, Message: string): Reply => ({
  status:  Status,
  headers: { 'content-type': 'text/plain; charset=utf-8' },
  body:    { Code: { Code, Status }, Message, Cause: null, FieldName: '' },
});

export const collection = (resourceType: string, data: unknown[], more: object = {}): Reply => ({
  body: { type: 'collection', resourceType, links: {}, actions: {}, count: data.length, data, ...more },
});

export function jsonPatchOf({ headers, body }: Request): Operation[] {
  if (headers['content-type'] !== 'application/json-patch+json') {
    throw new Refusal(415, 'UnsupportedMediaType', 'the body of the request was in an unknown format');
  }

  return body as Operation[];
}

/** Answers a `Refusal` in the dialect of the API that was asked. */
export function orRefusal(asError: typeof kubeError, answer: () => Reply): Reply {
  try {
    return answer();
  } catch (error) {
    if (error instanceof Refusal) {
      return asError(error.status, error.reason, error.message);
    }
    throw error;
  }
}
