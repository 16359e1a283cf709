// An object as it is kept in memory.
import type { PodCondition } from 'kubernetes-types/core/v1';
import { cached } from '../collections';
import type { KubeObject, Pod, PodSpec } from '../kube/objects';
import { pick } from '../kube/shape';
import { SHAPES } from './shapes';
import type { ListName } from './snapshot';

const bearsOnNode = ({ hostPath, emptyDir, persistentVolumeClaim, ephemeral, csi }: NonNullable<PodSpec['volumes']>[number]): boolean =>
  !!(hostPath ?? emptyDir ?? persistentVolumeClaim ?? ephemeral ?? csi);

/** Readiness loses its time, so that replicas can share it. */
function telling(condition: PodCondition): PodCondition[] {
  const { type, status, reason } = condition;

  if (type === 'Ready') {
    return [{ type, status }];
  }
  if (type === 'PodResizePending') {
    return [{ type, status, reason }];
  }

  return type === 'PodScheduled' && status === 'False' ? [condition] : [];
}

/** Replicas share their equal parts, which is most of each. */
function podSharer(): (pod: Pod) => Pod {
  const shared = new Map<string, unknown>();
  const share = <T, >(value: T): T => cached(shared, JSON.stringify(value), () => value) as T;

  return ({ metadata: { labels, annotations, ownerReferences, ...identity }, spec: { nodeName, volumes, ...spec }, status }) => ({
    metadata: { ...identity, ...share({ labels, annotations, ownerReferences }) },
    spec:     { ...share({ ...spec, volumes: volumes?.filter(bearsOnNode) }), nodeName },
    status:   share({ ...status, conditions: status?.conditions?.flatMap(telling) }),
  });
}

/** For the items of one listing. */
export function slimmerOf<T extends KubeObject>(list: ListName): (item: T) => T {
  const share = list === 'pods' ? podSharer() as unknown as (item: T) => T : (item: T) => item;

  return (item) => share(pick(item, SHAPES[list]));
}
