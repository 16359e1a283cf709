import type { IncomingHttpHeaders } from 'node:http';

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
}

export const steveError = (status: number, code: string, message: string): Reply => ({
  status,
  body: { type: 'error', status, code, message },
});

export const kubeError = (code: number, reason: string, message: string): Reply => ({
  status: code,
  body:   { kind: 'Status', status: 'Failure', code, reason, message },
});

export const collection = (resourceType: string, data: unknown[], more: object = {}): Reply => ({
  body: { type: 'collection', resourceType, links: {}, actions: {}, count: data.length, data, ...more },
});

export const isJsonPatch = ({ headers }: Request): boolean => headers['content-type'] === 'application/json-patch+json';
