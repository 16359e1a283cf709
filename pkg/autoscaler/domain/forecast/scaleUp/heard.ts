// What the scheduler and the autoscaler have said outweighs what a simulation would find.
import { type CauseCode, parseCauses } from '../../autoscaler/events/causes';
import type { Decisions } from '../../autoscaler/events/decisions';
import { createdAt, type Pod } from '../../kube/objects';
import { schedulingOf } from '../../kube/pods';
import { isAtMax } from '../../model/livePool';
import type { Doubt } from '../../scheduler/refusal';
import type { Situation } from '../situation';
import type { PoolFit } from './poolFit';

const MISSING_CLAIM = /unbound immediate PersistentVolumeClaims|(persistentvolume|resource)claim "[^"]*" (not found|is being deleted)/i;

const LACK_OF_ROOM: CauseCode[] = ['insufficient', 'too-many-pods', 'volume-limit', 'host-port', 'pod-affinity', 'topology-spread'];

/** Storage capacity, and disks that are named in the pod itself. */
const UNSIMULATED = /enough free storage|no available disk/;

const schedulersReasons = (pod: Pod): string => (schedulingOf(pod)?.message ?? '').split(' preemption:')[0];

/** By the scheduler's word. That is all there is where the pod's claims were not read. */
export function isSaidToLackStorage(pod: Pod): boolean {
  const reasons = schedulersReasons(pod);
  const codes = parseCauses(reasons.replace(/^.*? nodes are available: /, '')).map(({ code }) => code);
  const isAllElsewhere = codes.includes('volume-zone') && !codes.some((code) => LACK_OF_ROOM.includes(code));

  return MISSING_CLAIM.test(reasons) || isAllElsewhere;
}

export function unsimulatedRefusal(pod: Pod): Doubt | null {
  const [reason] = UNSIMULATED.exec(schedulersReasons(pod)) ?? [];

  return reason ? { code: 'unsimulated-refusal', values: { reason } } : null;
}

/** The autoscaler refused the pods, though we find a pool that takes them and has room. It knows something that we do not. */
export function contradicts({ causes, areAllRefused }: Decisions, fits: PoolFit[]): boolean {
  if (!areAllRefused || !fits.some(({ code }) => code === 'fits')) {
    return false;
  }

  const countOf = (code: string) => causes.find((cause) => cause.code === code)?.count ?? 0;
  const stillSkipped = {
    'max-size':  fits.filter(({ pool }) => isAtMax(pool)).length,
    backoff:     fits.filter(({ pool }) => pool.activity === 'backoff').length,
    'not-ready': fits.filter(({ pool }) => pool.activity === 'unhealthy').length,
  };

  // Where a pool has been freed since, the event is merely out of date.
  return Object.entries(stillSkipped).every(([code, count]) => countOf(code) <= count);
}

export const isRefusedForLimit = ({ causes, areAllRefused }: Decisions): boolean =>
  areAllRefused && causes.some(({ code }) => code === 'cluster-limit');

/** `--max-nodes-total`, as an event tells it. One that the cluster has outgrown, or from before a restart, no longer holds. */
export function nodeLimitSaid({ timeline, snapshot: { nodes = [], configMap } }: Situation): number | null {
  const event = timeline.find(({ reason }) => reason === 'MaxNodesTotalReached');
  const limit = Number(/\d+$/.exec(event?.message ?? '')?.[0] ?? nodes.length);
  const startedAt = configMap ? createdAt(configMap) : 0;

  return event && event.lastAt >= startedAt && nodes.length <= limit ? limit : null;
}
