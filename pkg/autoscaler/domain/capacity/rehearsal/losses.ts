import type { ObjectRef, Requirement } from '../../kube/objects';
import { isReplaced } from '../../kube/pods';
import { HOSTNAME } from '../../kube/selector';
import type { PodInfo } from '../../scheduler/podClass';
import type { ResolvedClaim } from '../../scheduler/storage';

export interface Casualty {
  workload: ObjectRef;
  what: 'pod' | 'volume' | 'data';
}

/** Drivers of local volumes name the node in a label of their own. */
function isTiedTo(nodeName: string | undefined, { places }: ResolvedClaim): boolean {
  const namesNode = ({ key, values }: Requirement) => key === HOSTNAME || (values?.length === 1 && values[0] === nodeName);

  return places.flat().some(({ matchExpressions = [], matchFields }) => matchFields?.length || matchExpressions.some(namesNode));
}

export const localClaimsOf = ({ pod, podClass }: PodInfo): ResolvedClaim[] =>
  podClass.claims.filter((claim) => isTiedTo(pod.spec.nodeName, claim));

/** The worst that is lost for good when a pod leaves its machine. */
export function lossOf(info: PodInfo, losesMachine: boolean): Casualty['what'] | null {
  const { pod } = info;
  const hasLocalData = pod.spec.volumes?.some(({ emptyDir, hostPath }) => emptyDir ?? (losesMachine && hostPath));

  if (!isReplaced(pod)) {
    return 'pod';
  }
  if (losesMachine && localClaimsOf(info).length) {
    return 'volume';
  }

  return hasLocalData ? 'data' : null;
}
