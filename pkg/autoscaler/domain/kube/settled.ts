import { MINUTE } from './duration';
import { type KubeObject, timeOf } from './objects';

/** Rancher reconciles a pool, and the autoscaler loops, within seconds. */
const RECONCILE = MINUTE;

/** When the object's spec was last written. Null where nothing tells. */
export function lastWrittenAt({ metadata }: KubeObject): number | null {
  const writes = metadata.managedFields?.filter(({ subresource }) => subresource !== 'status') ?? [];

  return writes.length ? Math.max(...writes.map(({ time }) => timeOf(time) ?? 0)) : null;
}

/** Whether the last write is longer ago than a reconcile takes. Null where nothing tells. */
export function isSettled(object: KubeObject, now: number): boolean | null {
  const writtenAt = lastWrittenAt(object);

  return writtenAt === null ? null : now - writtenAt > RECONCILE;
}
