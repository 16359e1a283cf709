import { type Behaviour, isExpendable } from '../../autoscaler/behaviour';
import { type CauseCode, parseCauses } from '../../autoscaler/events/causes';
import type { Pod } from '../../kube/objects';
import { isDaemon, schedulingOf } from '../../kube/pods';
import type { Demand } from './demand';
import { Growth, isStalled } from './growth';
import { type PoolFit, takesPod } from './poolFit';

export const STANDSTILLS = [
  'at-max', 'cluster-limit', 'backoff', 'unhealthy', 'undeclared', 'storage', 'never-fits', 'unknown', 'expendable', 'node-bound',
] as const;

/** Why a pod still waits when the autoscaler has come to rest. */
export type Standstill = (typeof STANDSTILLS)[number];

const MISSING_CLAIM = /unbound immediate PersistentVolumeClaims|(persistentvolume|resource)claim "[^"]*" (not found|is being deleted)/i;
const LACK_OF_ROOM: CauseCode[] = ['insufficient', 'too-many-pods', 'volume-limit', 'host-port', 'pod-affinity', 'topology-spread'];

/** By the scheduler's word. That is all there is where the pod's claims were not read. */
function waitsForStorage(pod: Pod): boolean {
  const [reasons] = (schedulingOf(pod)?.message ?? '').split(' preemption:');
  const codes = parseCauses(reasons.replace(/^.*? nodes are available: /, '')).map(({ code }) => code);
  const isAllElsewhere = codes.includes('volume-zone') && !codes.some((code) => LACK_OF_ROOM.includes(code));

  return MISSING_CLAIM.test(reasons) || isAllElsewhere;
}

/** Why no new node is ever added for this pod, whatever the pools are like. */
export function whyIgnored({ pod, podClass: { claims } }: Demand, behaviour: Behaviour): Standstill | null {
  const knowsVolumes = claims.some(({ places, driver }) => places.length || driver);

  if (isDaemon(pod)) {
    return 'node-bound';
  }
  if (isExpendable(pod, behaviour)) {
    return 'expendable';
  }

  return claims.some(({ fault }) => fault) || (!knowsVolumes && waitsForStorage(pod)) ? 'storage' : null;
}

/** `fits` are those of the pods that are left, nearest first. */
export function standstillOf(fits: PoolFit[], growth: Growth): Standstill {
  const taking = fits.filter(takesPod);
  const able = taking.filter(({ pool }) => !isStalled(pool));

  if (able.length) {
    return able.some(({ pool }) => growth.isAtClusterLimit(pool)) ? 'cluster-limit' : 'at-max';
  }
  if (taking.length) {
    return taking.some(({ code }) => code === 'backoff') ? 'backoff' : 'unhealthy';
  }
  const nearest = fits.at(0)?.code;

  return nearest === 'unknown' || nearest === 'undeclared' ? nearest : 'never-fits';
}
