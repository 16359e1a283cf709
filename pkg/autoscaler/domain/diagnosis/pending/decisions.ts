// What the autoscaler's events say of waiting pods.
import type { Cause, CauseCode } from '../../autoscaler/events/causes';
import { isRemoval } from '../../autoscaler/events/sizes';
import type { TimelineEvent } from '../../autoscaler/events/timeline';
import { cached, groupBy, maxBy } from '../../collections';
import type { PoolFit } from '../../forecast/grow/poolFit';
import { MINUTE } from '../../kube/duration';
import { createdAt, type Pod, refOf } from '../../kube/objects';
import { refKey } from '../../kube/pods';
import { isAtMax } from '../../model/livePool';
import type { Refusal } from '../../scheduler/refusal';

export const OUTLOOKS = ['on-its-way', 'refused', 'undecided', 'unread', 'expendable', 'node-bound'] as const;

export type Outlook = (typeof OUTLOOKS)[number];

export interface Decisions {
  /** The causes of the newest refusal. */
  causes: Cause[];
  /** The last word on each pod that has one is a refusal. */
  areAllRefused: boolean;
  /** The groups that were scaled up for these pods. */
  grown: string[];
}

export interface NamedCause extends Cause {
  pools: string[];
}

export const DECISIONS = ['NotTriggerScaleUp', 'TriggeredScaleUp'];

const isRefusal = ({ reason }: TimelineEvent): boolean => reason === 'NotTriggerScaleUp';

/** A StatefulSet's pod has the name of its predecessor, whose events outlive it. */
export const isSinceCreationOf = (pod: Pod, { lastAt }: TimelineEvent): boolean => lastAt >= createdAt(pod);

export function decisionFinder(timeline: TimelineEvent[]): (pods: Pod[]) => Decisions {
  const decisions = timeline.filter(({ reason }) => DECISIONS.includes(reason));
  const byPod = groupBy(decisions, ({ object }) => refKey(object));

  return (pods) => {
    const historyOf = (pod: Pod) => byPod.get(refKey(refOf('Pod', pod)))?.filter((event) => isSinceCreationOf(pod, event)) ?? [];
    const histories = pods.map(historyOf).filter(({ length }) => length);
    const events = histories.flat();

    return {
      causes:        maxBy(events.filter(isRefusal), ({ lastAt }) => lastAt)?.causes ?? [],
      areAllRefused: histories.length > 0 && histories.every(([newest]) => isRefusal(newest)),
      grown:         events.flatMap(({ groups }) => groups),
    };
  };
}

type Match = (fit: PoolFit, cause?: Cause) => boolean;

/** The causes for which the autoscaler skips a pool without trying the pod. */
const SKIPS: Partial<Record<CauseCode, Match>> = {
  'max-size':  ({ pool: { group } }) => !!group && group.target !== null && group.max !== null && group.target >= group.max,
  backoff:     ({ pool }) => pool.activity === 'backoff',
  'not-ready': ({ pool }) => pool.activity === 'unhealthy',
};

const lacks = (...codes: Refusal['code'][]): Match => (fit) => fit.lacks.some(({ code }) => codes.includes(code));

const MATCHES: Partial<Record<CauseCode, Match>> = {
  ...SKIPS,
  taint:             ({ code }) => code === 'taint',
  'node-selector':   ({ code }) => code === 'selector',
  insufficient:      ({ values }, cause) => cause?.text === `Insufficient ${ values?.resource }`,
  'pod-affinity':    lacks('affinity', 'anti-affinity', 'shunned'),
  'topology-spread': lacks('spread', 'topology-label'),
  'host-port':       lacks('host-port'),
  'volume-zone':     lacks('volume-elsewhere'),
};

const isSkipped = (fit: PoolFit): boolean => Object.values(SKIPS).some((skips) => skips(fit));

/** An event counts pools without naming them. They are named here only where exactly that many match. */
function poolsBehind(cause: Cause, fits: PoolFit[]): string[] {
  const all = fits.filter((fit) => MATCHES[cause.code]?.(fit, cause));
  const named = all.length === cause.count ? all : all.filter((fit) => !isSkipped(fit));

  return named.length === cause.count ? named.map(({ pool }) => pool.name) : [];
}

/** Workloads that are alike share their list of fits. */
const namesByFits = new WeakMap<PoolFit[], Map<string, string[]>>();

export function withPoolNames(cause: Cause, fits: PoolFit[]): NamedCause {
  const known = cached(namesByFits, fits, () => new Map<string, string[]>());

  return { ...cause, pools: cached(known, `${ cause.count } ${ cause.text }`, () => poolsBehind(cause, fits)) };
}

/** The autoscaler refused the pods, though we find a pool that takes them and has room. It knows something that we do not. */
export function contradicts({ causes, areAllRefused }: Decisions, fits: PoolFit[]): boolean {
  if (!areAllRefused || !fits.some(({ code }) => code === 'fits')) {
    return false;
  }
  const countOf = (code: CauseCode) => causes.find((cause) => cause.code === code)?.count ?? 0;
  const stillSkipped = {
    'max-size':  fits.filter(({ pool }) => isAtMax(pool)).length,
    backoff:     fits.filter(({ pool }) => pool.activity === 'backoff').length,
    'not-ready': fits.filter(({ pool }) => pool.activity === 'unhealthy').length,
  };

  // Where a pool has been freed since, the event is merely out of date.
  return Object.entries(stillSkipped).every(([code, count]) => countOf(code as CauseCode) <= count);
}

/** How long `MaxNodesTotalReached` holds. It is repeated on every loop, but Kubernetes passes only some of those on. */
const LIMIT_EVENT_HOLDS = 15 * MINUTE;

/** The autoscaler has said that the cluster has all the nodes it may have, and none has come or gone since. */
export function isAtNodeLimit(timeline: TimelineEvent[], now: number): boolean {
  const last = timeline.find((event) => ['MaxNodesTotalReached', 'ScaledUpGroup'].includes(event.reason) || isRemoval(event));

  return last?.reason === 'MaxNodesTotalReached' && now - last.lastAt < LIMIT_EVENT_HOLDS;
}
