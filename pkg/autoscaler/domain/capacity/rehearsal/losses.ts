import type { ObjectRef } from '../../kube/objects';
import { isReplaced } from '../../kube/pods';
import { HOSTNAME } from '../../kube/selector';
import type { PodInfo } from '../../scheduler/podClass';
import type { ResolvedClaim } from '../../scheduler/storage';
import type { Procedure } from './procedure';

export interface Loss {
  workload: ObjectRef;
  what: 'pod' | 'volume' | 'data';
}

const isTiedToMachine = ({ places }: ResolvedClaim): boolean =>
  places.flat().some(
    ({ matchExpressions = [], matchFields }) => matchFields?.length || matchExpressions.some(({ key }) => key === HOSTNAME),
  );

/** The worst that is lost for good when a pod leaves its machine. */
export function lossOf({ pod, podClass }: PodInfo, { inPlace }: Procedure): Loss['what'] | null {
  const hasLocalData = pod.spec.volumes?.some(({ emptyDir, hostPath }) => emptyDir ?? (!inPlace && hostPath));

  if (!isReplaced(pod)) {
    return 'pod';
  }
  if (!inPlace && podClass.claims.some(isTiedToMachine)) {
    return 'volume';
  }

  return hasLocalData ? 'data' : null;
}
