// The dashboard's store, and the small things that we ask of it.
import type { Router } from 'vue-router';

export interface HostStore {
  getters: Record<string, unknown>;
  app?: { router?: Router };
  dispatch(action: string, payload?: unknown): Promise<unknown>;
}

interface Host {
  store: HostStore;
  isPrime(): boolean;
}

let attached: Host | undefined;

export function attachHost(host: Host): void {
  attached = host;
}

export function host(): Host {
  if (!attached) {
    throw new Error('The autoscaler extension was used before it was registered');
  }

  return attached;
}

/** Calls one of the store's getters that take arguments. */
export function lookUp<T>(getter: string, ...args: unknown[]): T | undefined {
  return (host().store.getters[getter] as ((...all: unknown[]) => T) | undefined)?.(...args);
}

/** The prototype of the dashboard's model for a type. Changing it is private API. */
export const modelOf = <T extends object>(type: string): T | undefined =>
  lookUp<{ prototype?: T }>('management/classify', { type })?.prototype;
