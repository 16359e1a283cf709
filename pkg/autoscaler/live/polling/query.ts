import type { Attention } from './cadence';

export interface Query<T> {
  /** Equal keys share one request and one reading. */
  key: string;
  load(signal: AbortSignal, previous: T | undefined): Promise<T>;
  /** The cluster whose clock dates the reading, if not Rancher's. */
  clock?: string;
  /** Too large to keep once nobody looks. */
  bulky?: boolean;
}

export interface Need<T = unknown> {
  query: Query<T>;
  attention: Attention;
  /** In place of the attention's usual interval. */
  every?: number;
  /** A detail, which waits for the statuses. */
  secondary?: boolean;
}
