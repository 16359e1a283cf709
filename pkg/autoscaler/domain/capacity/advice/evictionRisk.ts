// Whether a workload can spare one pod.
import type { ObjectRef, Pod } from '../../kube/objects';
import { isHealthy } from '../../kube/pods';
import type { LookUps } from './lookUps';
import type { Remedy } from './remedy';

const ROLE_LABEL = /role|component/i;
const LEADING_ROLE = /^(primary|master|leader)$/i;

const isPrimary = ({ metadata: { labels = {} } }: Pod): boolean =>
  Object.entries(labels).some(([key, value]) => ROLE_LABEL.test(key) && LEADING_ROLE.test(value));

/** A StatefulSet may be a quorum, of which a missing member has no pod to count. */
function replicasWanted(workload: ObjectRef, pods: Pod[], lookUps: LookUps): number | undefined {
  if (workload.kind !== 'StatefulSet') {
    return pods.filter(({ metadata }) => !metadata.deletionTimestamp).length;
  }
  const set = lookUps.statefulSet(workload);

  return set && (set.spec?.replicas ?? 1);
}

/** What the owner has to decide before one of `evictable`, which are some of the workload's pods, may be evicted. */
export function evictionRisk(workload: ObjectRef, evictable: Pod[], lookUps: LookUps): Remedy | null {
  const { kind, name } = workload;
  const pods = lookUps.podsOf(workload);
  const wanted = replicasWanted(workload, pods, lookUps);
  const healthy = pods.filter(isHealthy).length;
  const primary = evictable.find(isPrimary);

  if (kind === 'Pod' || kind === 'Job') {
    return { code: kind === 'Pod' ? 'bare-pod' : 'job', values: { name } };
  }
  if (primary) {
    return { code: 'primary', values: { name: primary.metadata.name } };
  }
  if (wanted === undefined) {
    return { code: 'unread', values: { what: 'statefulSet', name } };
  }
  if (wanted < 2) {
    return { code: 'single-replica', values: { name } };
  }
  if (healthy < wanted) {
    return { code: 'unhealthy', values: { name, healthy, wanted } };
  }

  return kind === 'StatefulSet' && wanted === 2 ? { code: 'no-majority', values: { name } } : null;
}

const volumesOf = (pods: Pod[]) => pods.flatMap(({ spec }) => spec.volumes ?? []);

export function hostPathRisk(pods: Pod[]): Remedy | null {
  const onHost = volumesOf(pods).find(({ hostPath }) => hostPath);

  return onHost ? { code: 'host-path', values: { volume: onHost.name } } : null;
}

/** What an eviction discards, be it on disk or in memory. */
export function scratchVolumesOf(pods: Pod[]): string {
  const names = volumesOf(pods).filter(({ emptyDir }) => emptyDir).map(({ name }) => name);

  return [...new Set(names)].join(', ');
}
