// Keeping one node out of scale-down.
import type { KubeNode, KubeObject } from '../kube/objects';
import { AUTOSCALER_ANNOTATION } from '../kube/pods';
import { REMOVAL_TAINT } from '../kube/taints';
import type { Write } from './patch';

const KEY = `${ AUTOSCALER_ANNOTATION }scale-down-disabled`;

export const isProtected = ({ metadata }: KubeObject): boolean => metadata.annotations?.[KEY] === 'true';

/** A node that the autoscaler has begun to remove can no longer be saved this way, and must not look as if it were. */
export function protectionWrite(node: KubeNode, protect: boolean): Write | 'changed' {
  const isBeingRemoved = !!node.spec?.taints?.some(({ key }) => key === REMOVAL_TAINT);

  if (protect && isBeingRemoved) {
    return 'changed';
  }

  return { changes: [{ path: ['metadata', 'annotations', KEY], value: protect ? 'true' : undefined }], reliesOn: [['spec', 'taints']] };
}
