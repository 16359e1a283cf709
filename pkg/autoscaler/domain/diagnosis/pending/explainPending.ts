import { type Behaviour, isExpendable } from '../../autoscaler/behaviour';
import type { Cause, CauseCode } from '../../autoscaler/events/causes';
import type { TimelineEvent } from '../../autoscaler/events/timeline';
import { groupBy, maxBy } from '../../collections';
import { declaredShape, type NodeShape, sampleNodes, shapeOfNode } from '../../forecast/nodeShape';
import { findCondition, type ObjectRef, type Pod, refOf, timeOf } from '../../kube/objects';
import { placementKey } from '../../kube/placement';
import { isDaemon, podRequests, refKey, type Resources, workloadOf } from '../../kube/pods';
import { isAtMax, type LivePool } from '../../model/livePool';
import type { Membership } from '../../model/membership';
import type { Snapshot } from '../../model/snapshot';
import { fitOf, FITS, type PoolFit } from './poolFit';

export const OUTLOOKS = ['on-its-way', 'refused', 'undecided', 'expendable', 'node-bound'] as const;

/** The unschedulable pods of one workload that ask for the same. */
export interface PendingWorkload {
  id: string;
  workload: ObjectRef;
  count: number;
  since: number | null;
  requests: Resources;
  outlook: (typeof OUTLOOKS)[number];
  /** The scale-up that is on its way ends at a maximum, with some of the pods refused. */
  fallsShort: boolean;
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
  behaviour: Behaviour;
}

const scheduling = ({ status }: Pod) => findCondition(status?.conditions, 'PodScheduled');

export const isUnschedulable = (pod: Pod): boolean =>
  !pod.spec.nodeName && !pod.metadata.deletionTimestamp && scheduling(pod)?.reason === 'Unschedulable';

const isRefusal = ({ reason }: TimelineEvent): boolean => reason === 'NotTriggerScaleUp';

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

/** The pods were refused for a maximum after this pool last grew, so the nodes on their way are not enough. */
function isCapped({ pool }: PoolFit, refusal: TimelineEvent | undefined, grewAt: Map<string, number>): boolean {
  const isForMaximum = !!refusal?.causes.some(({ code }) => code === 'max-size');

  return isAtMax(pool) && isForMaximum && (refusal?.lastAt ?? 0) >= (grewAt.get(pool.groupName ?? '') ?? 0);
}

function outlookOf(pod: Pod, decisions: TimelineEvent[], fits: PoolFit[], behaviour: Behaviour): PendingWorkload['outlook'] {
  const isGrowing = (group: string) =>
    fits.some(({ pool, code }) => pool.groupName === group && pool.activity === 'scaling-up' && code !== 'at-max');

  if (isDaemon(pod)) {
    return 'node-bound';
  }
  if (isExpendable(pod, behaviour)) {
    return 'expendable';
  }
  if (decisions.some(({ groups }) => groups.some(isGrowing))) {
    return 'on-its-way';
  }

  return decisions.some(isRefusal) ? 'refused' : 'undecided';
}

function nextNodes({ snapshot: { pods = [], nodes = [] }, pools, membership }: PendingInput): { pool: LivePool; shape: NodeShape }[] {
  const samples = sampleNodes(nodes, membership);
  const podsByNode = groupBy(pods, ({ spec }) => spec.nodeName);

  return pools.filter(({ autoscaled }) => autoscaled).map((pool) => {
    const node = samples.get(pool.id);

    return { pool, shape: node ? shapeOfNode(node, podsByNode.get(node.metadata.name) ?? []) : declaredShape(pool) };
  });
}

/** A DaemonSet's pods differ only in the node that each is bound to. */
const likenessOf = (pod: Pod): string =>
  refKey(workloadOf(pod)) + JSON.stringify(podRequests(pod)) + (isDaemon(pod) ? '' : placementKey(pod));

/** Unschedulable pods by workload, the largest group first. */
export function explainPending(input: PendingInput): PendingWorkload[] {
  const { snapshot: { pods = [] }, timeline, behaviour } = input;
  const candidates = nextNodes(input);
  const decisionsByPod = groupBy(
    timeline.filter((event) => isRefusal(event) || event.reason === 'TriggeredScaleUp'),
    ({ object }) => refKey(object),
  );
  // The timeline is newest first, and in a Map the last entry wins.
  const grewAt = new Map(
    timeline
      .filter(({ reason }) => reason === 'ScaledUpGroup')
      .map(({ groups, lastAt }) => [groups[0], lastAt] as const)
      .reverse(),
  );

  function explain([id, members]: [string, Pod[]]): PendingWorkload {
    const [pod] = members;
    const requests = podRequests(pod);
    const byMember = members.map((member) => decisionsByPod.get(refKey(refOf('Pod', member))) ?? []);
    const decisions = byMember.flat();
    const allRefused = byMember.every(([newest]) => !newest || isRefusal(newest));
    const refusal = maxBy(decisions.filter(isRefusal), ({ lastAt }) => lastAt);
    const isOutgrown = (fit: PoolFit) => fit.code === 'growing' && isCapped(fit, refusal, grewAt);
    const fits = (isDaemon(pod) ? [] : candidates)
      .map(({ pool, shape }) => fitOf(pod, requests, pool, shape))
      .map((fit): PoolFit => (allRefused && isOutgrown(fit) ? { ...fit, code: 'at-max' } : fit))
      .sort((a, b) => FITS.indexOf(a.code) - FITS.indexOf(b.code));
    const since = members.reduce((earliest, member) => Math.min(earliest, waitingSince(member)), Infinity);

    return {
      id,
      requests,
      fits,
      workload:      workloadOf(pod),
      count:         members.length,
      since:         Number.isFinite(since) ? since : null,
      outlook:       outlookOf(pod, decisions, fits, behaviour),
      fallsShort:    fits.some(isOutgrown),
      causes:        refusal?.causes.map((cause) => withPools(cause, fits)) ?? [],
      schedulerSays: scheduling(pod)?.message ?? '',
    };
  }

  return [...groupBy(pods.filter(isUnschedulable), likenessOf)].map(explain).sort((a, b) => b.count - a.count || a.id.localeCompare(b.id));
}
