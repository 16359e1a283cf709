import type { TimelineEvent } from '../../autoscaler/events/timeline';
import { groupBy, minBy, present, sum } from '../../collections';
import { batchesOf, type Demand, demandsOf, doubtsOf, placedIn } from '../../forecast/grow/demand';
import { Growth } from '../../forecast/grow/growth';
import { type PoolFit, poolFitsOf, takesPod, unknownFit } from '../../forecast/grow/poolFit';
import { standstillOf, whyIgnored } from '../../forecast/grow/standstill';
import { simulate, type Simulation, type Situation } from '../../forecast/simulation';
import type { ObjectRef, Pod } from '../../kube/objects';
import { isDaemon, isUnschedulable, podRequests, refKey, type Resources, schedulingOf, waitingSince, workloadOf } from '../../kube/pods';
import type { LivePool } from '../../model/livePool';
import { distinctDoubts, type Doubt } from '../../scheduler/refusal';
import { mapInSteps, type Steps } from '../../steps';
import { contradicts, decisionFinder, type Decisions, isAtNodeLimit, type NamedCause, type Outlook, withPoolNames } from './decisions';
import { poolsTaking, type Raise, raisesFor, type Verdict, verdictOfPlaced } from './verdict';

/** The unschedulable pods of one workload that ask for the same. */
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

export interface PendingInput extends Situation {
  timeline: TimelineEvent[];
  /** No autoscaler is at work. */
  isHalted: boolean;
}

/** A workload on its way through the simulation. */
interface Row {
  id: string;
  pods: Pod[];
  demands: Demand[];
  decisions: Decisions;
  fits: PoolFit[];
  /** Set where the verdict needs no simulated scale-up. */
  settled: Verdict | null;
}

const DISAGREES: Doubt = { code: 'disagrees' };

/** A DaemonSet's pods differ only in the node that each is bound to. A StatefulSet's may differ in where their volumes are. */
function rowIdOf(pod: Pod, { unplaced }: Simulation): string {
  const { nodeSelector, affinity, tolerations } = pod.spec;
  const volumes = unplaced.get(pod)?.podClass.claims.map(({ fault, places }) => fault ?? places);
  const placement = isDaemon(pod) ? [] : [nodeSelector, affinity?.nodeAffinity, tolerations, volumes];

  return refKey(workloadOf(pod)) + JSON.stringify([podRequests(pod), ...placement]);
}

/** Compares each workload with each pool, and with what the autoscaler said. */
function* rowsOf(simulation: Simulation, waiting: Pod[], timeline: TimelineEvent[]): Steps<Row[]> {
  const decisionsOn = decisionFinder(timeline);
  const isClusterFull = isAtNodeLimit(timeline, Date.parse(simulation.snapshot.recordedAt));
  const keyed = yield* mapInSteps(waiting, (pod) => ({ pod, id: rowIdOf(pod, simulation) }));
  const workloads = yield* mapInSteps(groupBy(keyed, ({ id }) => id), ([id, members]) => {
    const pods = members.map(({ pod }) => pod);

    return { id, pods, demands: demandsOf(simulation, pods), decisions: decisionsOn(pods) };
  });
  const allFits = yield* poolFitsOf(simulation, workloads.map(({ demands }) => demands[0]));

  return yield* mapInSteps(workloads, (workload): Row => {
    const { demands: [first], decisions } = workload;
    const fits = isDaemon(first.pod) ? [] : allFits.get(first) ?? [];
    const ignored = whyIgnored(first, simulation.behaviour);
    const meetsLimit = isClusterFull || (decisions.areAllRefused && decisions.causes.some(({ code }) => code === 'cluster-limit'));

    if (ignored || (meetsLimit && fits.some(takesPod))) {
      return { ...workload, fits, settled: ignored ?? 'cluster-limit' };
    }
    if (contradicts(decisions, fits)) {
      const doubted = fits.map((fit) => (fit.code === 'fits' ? unknownFit(fit.pool, [DISAGREES]) : fit));

      return { ...workload, fits: doubted, settled: 'unknown' };
    }

    return { ...workload, fits, settled: null };
  });
}

/** A pool that is growing for other pods, and needs a higher maximum for these, is at its maximum to them. */
function withOutgrown(fits: PoolFit[], raises: Raise[]): PoolFit[] {
  const isOutgrown = (fit: PoolFit) => fit.code === 'growing' && raises.some(({ pool }) => pool === fit.pool);

  return fits.some(isOutgrown) ? fits.map((fit) => (isOutgrown(fit) ? { ...fit, code: 'at-max' } : fit)) : fits;
}

function outlookOf({ settled, decisions, demands, fits }: Row, hasEvents: boolean): Outlook {
  const isGrowingForThem = ({ pool }: PoolFit) => pool.activity === 'scaling-up' && decisions.grown.includes(pool.groupName ?? '');
  const isInVain = decisions.areAllRefused && !placedIn(demands, 'coming').length;

  if (settled === 'node-bound' || settled === 'expendable') {
    return settled;
  }
  if (!hasEvents) {
    return 'unread';
  }
  if (!isInVain && decisions.grown.length && fits.some(isGrowingForThem)) {
    return 'on-its-way';
  }

  return decisions.areAllRefused || decisions.causes.length ? 'refused' : 'undecided';
}

/** Unschedulable pods by workload, the largest group first. */
export function* explainPending(input: PendingInput): Steps<PendingWorkload[]> {
  const waiting = input.snapshot.pods?.filter(isUnschedulable) ?? [];

  if (!waiting.length) {
    return [];
  }
  const simulation = yield* simulate(input, waiting);
  const rows = yield* rowsOf(simulation, waiting, input.timeline);
  const open = rows.filter(({ settled }) => !settled).flatMap(({ demands }) => demands);
  const batches = batchesOf(open.filter(({ doubts }) => !doubts.length), simulation.layout);
  const growth = new Growth(simulation);

  yield* growth.withinMaximums(batches);
  yield* growth.pastMaximums(batches);
  const fitsAtRest = yield* poolFitsOf(simulation, open.filter(({ left }) => left));

  function explain(row: Row): PendingWorkload {
    const { id, pods, demands, decisions, settled } = row;
    const [pod] = pods;
    const raises = raisesFor(demands, simulation);
    const left = sum(demands.map((demand) => demand.left));
    const stuck = demands.find((demand) => demand.left);
    const lastFits = (stuck && fitsAtRest.get(stuck)) ?? row.fits;
    const withinBounds = stuck ? standstillOf(lastFits, growth) : verdictOfPlaced(demands, input.isHalted);
    const verdict = settled ?? (placedIn(demands, 'raised').length ? 'at-max' : withinBounds);
    const isComing = placedIn(demands, 'coming').length > 0;
    const fits = isComing ? row.fits : withOutgrown(row.fits, raises);
    const nearestDoubts = lastFits.find(({ doubts }) => doubts.length)?.doubts ?? [];

    return {
      id,
      verdict,
      raises,
      fits,
      from:          poolsTaking(demands),
      workload:      workloadOf(pod),
      pods:          pods.map(({ metadata }) => metadata.name),
      count:         pods.length,
      since:         minBy(pods.map(waitingSince).filter(present), Number) ?? null,
      requests:      podRequests(pod),
      doubts:        verdict === 'unknown' ? distinctDoubts([...doubtsOf(demands), ...nearestDoubts]) : [],
      leftOver:      left && left < pods.length && lastFits.length ? { count: left, nearest: lastFits[0] } : null,
      outlook:       outlookOf(row, !!input.snapshot.events),
      fallsShort:    isComing && raises.length > 0,
      causes:        decisions.causes.map((cause) => withPoolNames(cause, fits)),
      schedulerSays: schedulingOf(pod)?.message ?? '',
    };
  }

  const explained = yield* mapInSteps(rows, explain);

  return explained.sort((a, b) => b.count - a.count || (a.id < b.id ? -1 : 1));
}
