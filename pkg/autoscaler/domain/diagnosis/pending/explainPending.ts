import { decisionFinder, type Decisions, type Outlook, outlookOf, OUTLOOKS, standingEvent } from '../../autoscaler/events/decisions';
import type { TimelineEvent } from '../../autoscaler/events/timeline';
import { countOf, groupBy, minBy, present } from '../../collections';
import {
  isWait, offersFor, type Outcome, type PoolFit, simulate, type Simulation, takesPod, type WaitingClass, waitingClasses
} from '../../forecast';
import type { ObjectRef } from '../../kube/objects';
import { isPlaceholder } from '../../kube/placeholders';
import { isDaemon, podRequests, refKey, type Resources, schedulingOf, toResources, waitingSince, workloadOf } from '../../kube/pods';
import type { LivePool } from '../../model/livePool';
import { settingOf } from '../../model/providers';
import { describeUnmet, nodeTermsOf } from '../../scheduler/nodeTerms';
import { distinctDoubts, type Doubt } from '../../scheduler/refusal';
import { type NamedCause, withPoolNames } from './namedCauses';
import { type Kind, kindsOf, type Raise, raisesFor, type Verdict, verdictsIn } from './verdict';

/** The unschedulable pods of one workload that schedule alike. */
export interface PendingWorkload {
  id: string;
  workload: ObjectRef;
  /** The pods' names. */
  pods: string[];
  count: number;
  since: number | null;
  requests: Resources;
  /** The node labels that they ask for. */
  selects: string[];
  /** They are placeholders, so nobody is waiting for them. */
  isSpare: boolean;
  /** Of its pods' verdicts, the one that most needs attention. */
  verdict: Verdict;
  kinds: Kind[];
  /** Why the verdict is `unknown`. */
  doubts: Doubt[];
  /** The pools that will take some of the pods within their bounds. */
  from: LivePool[];
  raises: Raise[];
  /** The raises would be smaller if the autoscaler balanced similar pools. */
  isLessWithBalancing: boolean;
  /** The pods that would get no node whatever the bounds, where others of the workload would. */
  leftOver: { count: number; nearest: PoolFit } | null;
  /** Empty pools whose declared size the pods would nearly fill. A real node has less to give. */
  tightIn: LivePool[];
  /** The nearest pools first. */
  fits: PoolFit[];
  /** What the autoscaler last decided. */
  outlook: Outlook;
  causes: NamedCause[];
  schedulerSays: string;
}

const NO_NODE = { name: '', labels: {}, taints: [] };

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

function outlookOfRow(verdict: Verdict, { byPod }: Decisions, { snapshot, pools, isHalted }: Simulation): Outlook {
  const isGrowing = (group: string) => pools.some(({ groupName, activity }) => groupName === group && activity === 'scaling-up');
  const isUnderWay = ({ groups }: TimelineEvent) => !isHalted && groups.some(isGrowing);
  const outlooks = [...byPod.values()].map((history) => outlookOf(standingEvent(history, isUnderWay)));

  if (verdict === 'node-bound' || verdict === 'expendable') {
    return verdict;
  }

  return snapshot.events ? OUTLOOKS.find((outlook) => outlooks.includes(outlook)) ?? 'undecided' : 'unread';
}

/** The kubelet and the system keep some of a machine, which a declared size does not tell. */
const TIGHT_SHARE = 0.85;

function isTight({ pool }: PoolFit, requests: Resources): boolean {
  const declared = toResources({ cpu: settingOf(pool, 'cpu') ?? '0', memory: settingOf(pool, 'memory') ?? '0' });

  return !pool.ready && Object.entries(declared).some(([resource, amount]) => amount > 0 && requests[resource] > TIGHT_SHARE * amount);
}

/** Unschedulable pods by workload, the largest group first. */
export function explainPending(simulation: Simulation): PendingWorkload[] {
  if (!simulation.unschedulable.length) {
    return [];
  }

  const rows = groupBy(waitingClasses(simulation), rowIdOf);
  const rowOfPod = new Map([...rows].flatMap(([id, classes]) => classes.flatMap(({ pods }) => pods.map((pod) => [pod, id]))));
  const outcome = simulate(simulation);
  const offered = simulation.isHalted ? null : offersFor(outcome, simulation);
  const byRow = ({ waiting }: Outcome) => groupBy(waiting, ({ pod }) => rowOfPod.get(pod));
  const [before, after] = [byRow(outcome), byRow(offered?.outcome ?? outcome)];
  const verdictsOn = verdictsIn(simulation);
  const decisionsOn = decisionFinder(simulation.timeline);

  function explain([id, classes]: [string, WaitingClass[]]): PendingWorkload {
    const pods = classes.flatMap((one) => one.pods);
    const [own, raised] = [before.get(id) ?? [], after.get(id) ?? []];
    const decisions = decisionsOn(pods);
    const kinds = kindsOf(pods, own.flatMap((one) => verdictsOn(one, classes[0].fits)), decisions);
    const [{ verdict }] = kinds;
    const raises = raisesFor(own, raised, offered?.offers ?? [], classes[0].fits);
    const isComing = own.some(({ fate }) => fate === 'coming');
    const fits = isComing ? classes[0].fits : withOutgrown(classes[0].fits, raises);
    const left = (raises.length ? raised : own).filter(({ fate }) => isWait(fate));
    const nearest = countOf(left) < pods.length && left.at(0)?.nearest;

    return {
      id,
      verdict,
      kinds,
      raises,
      fits,
      isLessWithBalancing: raises.length > 0 && !!offered?.isLessWithBalancing,
      from:                [...new Set(own.map(({ pool }) => pool))].filter(present),
      workload:            workloadOf(pods[0]),
      pods:                pods.map(({ metadata }) => metadata.name),
      count:               pods.length,
      isSpare:             isPlaceholder(pods[0]),
      since:               minBy(pods.map(waitingSince).filter(present), Number) ?? null,
      requests:            podRequests(pods[0]),
      selects:             nodeTermsOf(pods[0]).map((terms) => describeUnmet(NO_NODE, terms)),
      doubts:              distinctDoubts(own.flatMap(({ doubts }) => doubts)),
      tightIn:             fits.filter((fit) => takesPod(fit) && isTight(fit, podRequests(pods[0]))).map(({ pool }) => pool),
      leftOver:            nearest ? { count: countOf(left), nearest } : null,
      outlook:             outlookOfRow(verdict, decisions, simulation),
      causes:              decisions.causes.map((cause) => withPoolNames(cause, fits)),
      schedulerSays:       schedulingOf(pods[0])?.message ?? '',
    };
  }

  return [...rows].map(explain).sort((a, b) => b.count - a.count || (a.id < b.id ? -1 : 1));
}
