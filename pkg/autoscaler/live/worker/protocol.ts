// What the page and its worker say to each other. All of it is plain data.
import type { KubeObject } from '../../domain/kube/objects';
import type { ListName, Snapshot } from '../../domain/model/snapshot';
import type { Brief } from '../../domain/state/brief';
import { ANSWERS } from './answers';

/** Each takes the cluster, and what else the question needs. */
export type Topic = keyof typeof ANSWERS;
export type DetailOf<T extends Topic> = Parameters<(typeof ANSWERS)[T]>[1];
export type AnswerTo<T extends Topic> = ReturnType<(typeof ANSWERS)[T]>;

/** A part of what has changed in a list. The worker keeps the lists, since sending one whole would block the page. */
export interface ListChange {
  list: ListName;
  /** Null where the list is no longer known. */
  put: KubeObject[] | null;
  /** By `keyInList`. */
  drop: string[];
}

export interface Ask {
  topic: Topic;
  detail: unknown;
  brief: Brief;
  /** What else a simulation reads of the snapshot. */
  rest: Snapshot;
  /** The answer that the asker has already. */
  knownId?: number;
}

/** Without `answer`, the one that the asker has still holds. */
export type Reply = { id: number; answer?: unknown } | { error: string };

export const keyInList = ({ metadata }: KubeObject): string => `${ metadata.namespace }/${ metadata.name }`;
