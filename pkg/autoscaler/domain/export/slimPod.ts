import { cached } from '../collections';
import type { Pod } from '../kube/objects';
import { keepAllowed } from './allowList';

/** Trims pods to what the diagnosis reads. Replicas share their equal parts, which is most of each. */
export function podSlimmer(): (pod: Pod) => Pod {
  const shared = new Map<string, unknown>();
  const share = <T, >(value: T): T => cached(shared, JSON.stringify(value), () => value) as T;

  return (whole) => {
    const {
      metadata,
      spec: { nodeName, volumes, ...spec },
      status,
    } = keepAllowed('pod', whole);
    const { labels, annotations, ownerReferences, ...identity } = metadata;

    return {
      metadata: { ...identity, ...share({ labels, annotations, ownerReferences }) },
      spec:     { ...share({ ...spec, volumes: volumes?.filter(({ hostPath, emptyDir }) => hostPath || emptyDir) }), nodeName },
      status:   share({
        phase:      status?.phase,
        conditions: status?.conditions?.filter(({ type, status }) => type === 'PodScheduled' && status === 'False'),
      }),
    };
  };
}
