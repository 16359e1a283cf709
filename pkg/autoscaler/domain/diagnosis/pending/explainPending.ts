import { decisionFinder, type Decisions } from '../../autoscaler/events/decisions';
import { countOf, groupBy, minBy, present } from '../../collections';
import {
  isWait, offersFor, type Outcome, type PoolFit, simulate, type Simulation, type WaitingClass, waitingClasses
} from '../../forecast';
import type { ObjectRef } from '../../kube/objects';
import { isDaemon, podRequests, refKey, type Resources, schedulingOf, waitingSince, workloadOf } from '../../kube/pods';
import type { LivePool } from '../../model/livePool';
import { distinctDoubts, type Doubt } from '../../scheduler/refusal';
import { type NamedCause, withPoolNames } from './namedCauses';
import { type Raise, raisesFor, type Verdict, verdictOf } from './verdict';

export const OUTLOOKS = ['on-its-way', 'refused', 'undecided', 'unread', 'expendable', 'node-bound'] as const;

export type Outlook = (typeof OUTLOOKS)[number];

/** The unschedulable pods of one workload that schedule alike. */
export interface PendingWorkload {
  id: string;
  workload: ObjectRef;
  /** The pods' names. */
  pods: string[];
  count: number;
  since: number | null;
  requests: Resources;
  verdict: Verdict;
  /** Why the verdict is `unknown`. */
  doubts: Doubt[];
  /** The pools that will take some of the pods within their bounds. */
  from: LivePool[];
  raises: Raise[];
  /** The raises would be smaller if the autoscaler balanced similar pools. */
  isLessWithBalancing: boolean;
  /** The pods that would get no node whatever the bounds, where others of the workload would. */
  leftOver: { count: number; nearest: PoolFit } | null;
  /** The nearest pools first. */
  fits: PoolFit[];
  /** What the autoscaler last decided. */
  outlook: Outlook;
  /** The scale-up that is on its way has no room for some of the pods. */
  fallsShort: boolean;
  causes: NamedCause[];
  schedulerSays: string;
}

/** A DaemonSet's pods differ only in the node that each is bound to. A StatefulSet's may differ in where their volumes are. */
function rowIdOf({ pods: [pod], claims }: WaitingClass): string {
  const { nodeSelector, affinity, tolerations, priority, topologySpreadConstraints } = pod.spec;
  const volumes = claims.map(({ fault, places }) => fault ?? places);
  const placement = isDaemon(pod) ? [] : [nodeSelector, affinity, tolerations, priority, topologySpreadConstraints, volumes];

  return refKey(workloadOf(pod)) + JSON.stringify([podRequests(pod), ...placement]);
}

/** A pool that is growing for other pods, and needs a higher maximum for these, is at its maximum to them. */
function withOutgrown(fits: PoolFit[], raises: Raise[]): PoolFit[] {
  const isOutgrown = (fit: PoolFit) => fit.code === 'growing' && raises.some(({ pool }) => pool.id === fit.pool.id);

  return fits.some(isOutgrown) ? fits.map((fit) => (isOutgrown(fit) ? { ...fit, code: 'at-max' } : fit)) : fits;
}

function outlookOf(verdict: Verdict, decisions: Decisions | null, fits: PoolFit[], isComing: boolean): Outlook {
  if (verdict === 'node-bound' || verdict === 'expendable') {
    return verdict;
  }
  if (!decisions) {
    return 'unread';
  }

  const isGrowingForThem = ({ pool }: PoolFit) => pool.activity === 'scaling-up' && decisions.grown.includes(pool.groupName ?? '');

  if ((isComing || !decisions.areAllRefused) && fits.some(isGrowingForThem)) {
    return 'on-its-way';
  }

  return decisions.areAllRefused || decisions.causes.length ? 'refused' : 'undecided';
}

/** Unschedulable pods by workload, the largest group first. */
export function explainPending(simulation: Simulation): PendingWorkload[] {
  if (!simulation.unschedulable.length) {
    return [];
  }

  const rows = groupBy(waitingClasses(simulation), rowIdOf);
  const rowOfPod = new Map([...rows].flatMap(([id, classes]) => classes.flatMap(({ pods }) => pods.map((pod) => [pod, id]))));
  const outcome = simulate(simulation);
  const offered = offersFor(outcome, simulation);
  const byRow = ({ waiting }: Outcome) => groupBy(waiting, ({ pod }) => rowOfPod.get(pod));
  const [before, after] = [byRow(outcome), byRow(offered?.outcome ?? outcome)];
  const decisionsOn = decisionFinder(simulation.timeline);

  function explain([id, classes]: [string, WaitingClass[]]): PendingWorkload {
    const pods = classes.flatMap((one) => one.pods);
    const [own, raised] = [before.get(id) ?? [], after.get(id) ?? []];
    const decisions = decisionsOn(pods);
    const verdict = verdictOf(own);
    const raises = raisesFor(own, raised, offered?.offers ?? [], classes[0].fits);
    const isComing = own.some(({ fate }) => fate === 'coming');
    const fits = isComing ? classes[0].fits : withOutgrown(classes[0].fits, raises);
    const left = (raises.length ? raised : own).filter(({ fate }) => isWait(fate));
    const nearest = countOf(left) < pods.length && left.at(0)?.nearest;

    return {
      id,
      verdict,
      raises,
      fits,
      isLessWithBalancing: raises.length > 0 && !!offered?.isLessWithBalancing,
      from:                [...new Set(own.map(({ pool }) => pool))].filter(present),
      workload:            workloadOf(pods[0]),
      pods:                pods.map(({ metadata }) => metadata.name),
      count:               pods.length,
      since:               minBy(pods.map(waitingSince).filter(present), Number) ?? null,
      requests:            podRequests(pods[0]),
      doubts:              distinctDoubts(own.flatMap(({ doubts }) => doubts)),
      leftOver:            nearest ? { count: countOf(left), nearest } : null,
      outlook:             outlookOf(verdict, simulation.snapshot.events ? decisions : null, fits, isComing),
      fallsShort:          isComing && raises.length > 0,
      causes:              decisions.causes.map((cause) => withPoolNames(cause, fits)),
      schedulerSays:       schedulingOf(pods[0])?.message ?? '',
    };
  }

  return [...rows].map(explain).sort((a, b) => b.count - a.count || (a.id < b.id ? -1 : 1));
}
