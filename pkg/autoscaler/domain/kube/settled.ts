import { MINUTE } from './duration';
import { type KubeObject, timeOf } from './objects';

/** Rancher reconciles a pool, and the autoscaler loops, within seconds. */
const RECONCILE = MINUTE;

/** Whether the object's spec was last written longer ago than a reconcile takes. Null where nothing tells. */
export function isSettled({ metadata }: KubeObject, now: number): boolean | null {
  const writes = metadata.managedFields?.filter(({ subresource }) => subresource !== 'status').map(({ time }) => timeOf(time) ?? 0) ?? [];

  return writes.length ? now - Math.max(...writes) > RECONCILE : null;
}
