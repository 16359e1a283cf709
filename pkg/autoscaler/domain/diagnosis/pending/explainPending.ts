import { groupBy, maxBy } from '../../collections';
import type { Cause, CauseCode } from '../../events/causes';
import type { TimelineEvent } from '../../events/timeline';
import { findCondition, type ObjectRef, type Pod, refOf, timeOf } from '../../kube/objects';
import { placementKey } from '../../kube/placement';
import { podRequests, refKey, type Resources, workloadOf } from '../../kube/pods';
import type { Snapshot } from '../../snapshot';
import type { LivePool } from '../../state/describe';
import type { Membership } from '../membership';
import { type Autoscaler, isExpendable } from '../tuning';
import { declaredShape, sampleNodes, shapeOfNode } from './nodeShape';
import { fitOf, FITS, type PoolFit } from './poolFit';

export const OUTLOOKS = ['on-its-way', 'refused', 'undecided', 'expendable'] as const;

/** The unschedulable pods of one workload that ask for the same. */
export interface PendingWorkload {
  id: string;
  workload: ObjectRef;
  count: number;
  since: number | null;
  requests: Resources;
  outlook: (typeof OUTLOOKS)[number];
  causes: (Cause & { pools: string[] })[];
  /** The most promising pools first. */
  fits: PoolFit[];
  schedulerSays: string;
}

export interface PendingInput {
  snapshot: Snapshot;
  pools: LivePool[];
  membership: Membership;
  timeline: TimelineEvent[];
  autoscaler: Autoscaler;
}

const scheduling = ({ status }: Pod) => findCondition(status?.conditions, 'PodScheduled');

export const isUnschedulable = (pod: Pod): boolean => !pod.spec.nodeName && !pod.metadata.deletionTimestamp && scheduling(pod)?.reason === 'Unschedulable';

const waitingSince = (pod: Pod): number => timeOf(scheduling(pod)?.lastTransitionTime ?? pod.metadata.creationTimestamp) ?? Infinity;

const MATCHES: Partial<Record<CauseCode, (fit: PoolFit, cause: Cause) => boolean>> = {
  'max-size':      ({ pool: { group } }) => !!group && group.target !== null && group.max !== null && group.target >= group.max,
  backoff:         ({ pool }) => pool.activity === 'backoff',
  'not-ready':     ({ pool }) => pool.activity === 'unhealthy',
  taint:           ({ code }) => code === 'taint',
  'node-selector': ({ code }) => code === 'selector',
  insufficient:    ({ values }, { text }) => text === `Insufficient ${ values?.resource }`,
};

/** An event counts pools without naming them. They are named here only where exactly that many match. */
function withPools(cause: Cause, fits: PoolFit[]): PendingWorkload['causes'][number] {
  const matches = (code: CauseCode, fit: PoolFit) => !!MATCHES[code]?.(fit, cause);
  const isSkipped = (fit: PoolFit) => matches('max-size', fit) || matches('backoff', fit) || matches('not-ready', fit);
  const all = fits.filter((fit) => matches(cause.code, fit));
  // A pool that the autoscaler skips is never tried against the pod, so it is not among the scheduler's causes.
  const named = [all, all.filter((fit) => !isSkipped(fit))].find(({ length }) => length === cause.count);

  return { ...cause, pools: named?.map(({ pool }) => pool.name) ?? [] };
}

function outlookOf(pod: Pod, decisions: TimelineEvent[], fits: PoolFit[], autoscaler: Autoscaler): PendingWorkload['outlook'] {
  const isGrowing = (group: string) => fits.some(({ pool }) => pool.groupName === group && pool.activity === 'scaling-up');

  if (isExpendable(pod.spec.priority, autoscaler)) {
    return 'expendable';
  }
  if (decisions.some(({ groups }) => groups.some(isGrowing))) {
    return 'on-its-way';
  }

  return decisions.some(({ reason }) => reason === 'NotTriggerScaleUp') ? 'refused' : 'undecided';
}

/** Unschedulable pods by workload, the largest group first. */
export function explainPending({ snapshot, pools, membership, timeline, autoscaler }: PendingInput): PendingWorkload[] {
  const { pods = [], nodes = [] } = snapshot;
  const samples = sampleNodes(nodes, membership);
  const podsByNode = groupBy(pods, ({ spec }) => spec.nodeName);
  const shapes = pools
    .filter(({ autoscaled }) => autoscaled)
    .map((pool) => {
      const node = samples.get(pool.id);

      return { pool, shape: node ? shapeOfNode(node, podsByNode.get(node.metadata.name) ?? []) : declaredShape(pool) };
    });
  const decisionsByPod = groupBy(
    timeline.filter(({ reason }) => reason === 'NotTriggerScaleUp' || reason === 'TriggeredScaleUp'),
    ({ object }) => refKey(object),
  );
  const alike = groupBy(
    pods.filter(isUnschedulable),
    (pod) => refKey(workloadOf(pod)) + JSON.stringify(podRequests(pod)) + placementKey(pod),
  );

  return [...alike]
    .map(([id, members]): PendingWorkload => {
      const [pod] = members;
      const requests = podRequests(pod);
      const fits = shapes
        .map(({ pool, shape }) => fitOf(pod, requests, pool, shape))
        .sort((a, b) => FITS.indexOf(a.code) - FITS.indexOf(b.code));
      const decisions = members.flatMap((member) => decisionsByPod.get(refKey(refOf('Pod', member))) ?? []);
      const refusal = maxBy(
        decisions.filter(({ reason }) => reason === 'NotTriggerScaleUp'),
        ({ lastAt }) => lastAt,
      );
      const since = members.reduce((earliest, member) => Math.min(earliest, waitingSince(member)), Infinity);

      return {
        id,
        requests,
        fits,
        workload:      workloadOf(pod),
        count:         members.length,
        since:         Number.isFinite(since) ? since : null,
        outlook:       outlookOf(pod, decisions, fits, autoscaler),
        causes:        refusal?.causes.map((cause) => withPools(cause, fits)) ?? [],
        schedulerSays: scheduling(pod)?.message ?? '',
      };
    })
    .sort((a, b) => b.count - a.count || a.id.localeCompare(b.id));
}

/** The pod waits for something that no node brings. */
const NEEDS_NO_NODE = /unbound immediate PersistentVolumeClaims|(persistentvolume|resource)claim "[^"]*" (not found|is being deleted)/i;

/** The pool whose maximum is all that keeps these pods waiting. */
export function helpedByRaising({ fits, outlook, causes, schedulerSays }: PendingWorkload): PoolFit | undefined {
  const hasAnotherWay = fits.some(({ code }) => code === 'growing' || (code === 'fits' && outlook !== 'refused'));
  const isInVain = causes.some(({ code }) => code === 'cluster-limit') || NEEDS_NO_NODE.test(schedulerSays);

  return outlook === 'expendable' || hasAnotherWay || isInVain ? undefined : fits.find(({ code }) => code === 'at-max');
}

/** A maximum with room for the pods of these workloads. */
export function maxToFit(pool: LivePool, workloads: PendingWorkload[]): number {
  const nodes = workloads.map((workload) => workload.count / (helpedByRaising(workload)?.podsPerNode || 1));

  return Math.max(pool.max ?? 0, pool.wanted ?? 0) + Math.ceil(nodes.reduce((total, share) => total + share, 0));
}
