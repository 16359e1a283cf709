// Whether a higher maximum would help waiting pods, and how much higher.
import { type CauseCode, parseCauses } from '../../autoscaler/events/causes';
import { sum } from '../../collections';
import { isAtMax, type LivePool } from '../../model/livePool';
import type { PoolEdit } from '../../scaling/draft';
import { releaseEdit } from '../../scaling/hold';
import type { PendingWorkload } from './explainPending';
import type { PoolFit } from './poolFit';

export const RAISE_ADVICE = ['helps', 'has-room', 'unknown', 'useless'] as const;

const MISSING_CLAIM = /unbound immediate PersistentVolumeClaims|(persistentvolume|resource)claim "[^"]*" (not found|is being deleted)/i;
const LACK_OF_ROOM: CauseCode[] = ['insufficient', 'too-many-pods', 'volume-limit', 'host-port', 'pod-affinity', 'topology-spread'];

/** The pod waits for something that more of the same nodes would not bring. */
function needsNoNode(schedulerSays: string): boolean {
  const [reasons] = schedulerSays.split(' preemption:');
  const codes = parseCauses(reasons.replace(/^.*? nodes are available: /, '')).map(({ code }) => code);

  return MISSING_CLAIM.test(reasons) || (codes.includes('volume-zone') && !codes.some((code) => LACK_OF_ROOM.includes(code)));
}

/** The pool whose maximum is all that keeps these pods waiting. One whose size was fixed on purpose comes last. */
export function helpedByRaising({ fits, outlook, causes, schedulerSays }: PendingWorkload): PoolFit | undefined {
  const hasAnotherWay = fits.some(({ code }) => code === 'growing' || (code === 'fits' && outlook !== 'refused'));
  const isInVain = outlook === 'expendable' || causes.some(({ code }) => code === 'cluster-limit') || needsNoNode(schedulerSays);
  const capped = hasAnotherWay || isInVain ? [] : fits.filter(({ code }) => code === 'at-max');

  return capped.find(({ pool }) => pool.min !== pool.max) ?? capped[0];
}

/** What to say where the autoscaler refused these pods for a maximum. */
export function raiseAdvice(workload: PendingWorkload): (typeof RAISE_ADVICE)[number] {
  const { fits, causes } = workload;
  const wereAtMax = causes.find(({ code }) => code === 'max-size')?.count ?? 0;
  const wasRaised = fits.filter(({ pool }) => isAtMax(pool)).length < wereAtMax;

  if (helpedByRaising(workload)) {
    return 'helps';
  }
  if (fits.some(({ code }) => code === 'growing' || (code === 'fits' && wasRaised))) {
    return 'has-room';
  }

  return fits.some(({ code }) => code === 'unknown') ? 'unknown' : 'useless';
}

/** A maximum with room for the pods of these workloads, beyond the nodes that are on their way. */
export function maxToFit(pool: LivePool, workloads: PendingWorkload[]): number {
  const needed = Math.ceil(sum(workloads.map((workload) => workload.count / (helpedByRaising(workload)?.podsPerNode || 1))));
  const coming = pool.activity === 'scaling-up' ? (pool.wanted ?? 0) - (pool.ready ?? 0) : 0;

  return Math.max(pool.max ?? 0, pool.wanted ?? 0) + Math.max(needed - coming, 1);
}

/** A held pool is released instead, since a new maximum would lose the bounds that it is to get back. */
export function roomFor(pool: LivePool, workloads: PendingWorkload[]): { label: 'release' | 'raise-max'; edit: PoolEdit } {
  return pool.hold
    ? { label: 'release', edit: releaseEdit(pool) }
    : { label: 'raise-max', edit: { max: String(maxToFit(pool, workloads)) } };
}
