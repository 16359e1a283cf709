// What is known of the past without Prometheus.
import { FAILURES, isRemoval, type Step } from '../autoscaler/events/sizes';
import type { TimelineEvent } from '../autoscaler/events/timeline';
import { present } from '../collections';
import { HOUR, MINUTE, SECOND } from '../kube/duration';
import { timeOf } from '../kube/objects';
import type { LivePool } from '../model/livePool';
import { membershipOf } from '../model/membership';
import { temporaryOf } from '../model/pool';
import type { Snapshot } from '../model/snapshot';
import type { Autoscaling } from '../state/describe';
import type { Column } from './metrics';
import { type Period, timesIn } from './ranges';

export const MARK_KINDS = ['scale-up', 'scale-down', 'failure', 'change'] as const;

const STEP = 15 * SECOND;
/** A change that falls into so short a time is drawn at its end. */
const BETWEEN_POLLS = 2 * MINUTE;
const RECENT_MACHINES = 5;

export interface Mark {
  at: number;
  kind: (typeof MARK_KINDS)[number];
}

export interface Arrival {
  machine: string;
  pool: string | null;
  createdAt: number;
  /** From the machine's creation to its node's. */
  took: number;
}

function kindOf(event: TimelineEvent): Mark['kind'] | null {
  if (FAILURES.includes(event.reason)) {
    return 'failure';
  }
  if (event.reason === 'ScaledUpGroup') {
    return 'scale-up';
  }

  return isRemoval(event) ? 'scale-down' : null;
}

/** The autoscaler's events, and the changes that our notes remember. */
export function marksOf(events: TimelineEvent[], { pause, pools }: Autoscaling): Mark[] {
  const notes = [pause.note, ...pools.flatMap((pool) => [pool.hold, temporaryOf(pool)])];
  const changes = notes.map((note) => timeOf(note?.at)).filter(present);

  return [
    ...changes.map((at): Mark => ({ at, kind: 'change' })),
    ...events.flatMap((event) => {
      const kind = kindOf(event);

      return kind ? [...new Set([event.firstAt, event.lastAt])].map((at) => ({ at, kind })) : [];
    }),
  ];
}

export const lastHour = (now: number): Period => ({ now, length: HOUR, step: STEP, resolution: STEP, end: now - now % STEP + STEP });

/** Only what is known: nothing before the first size, and nothing around a change whose time is a guess. */
export function sizesIn(period: Period, steps: Step[]): Column {
  const isUnknownBefore = ({ at, isGuessed, unknownFrom = at }: Step, time: number) =>
    isGuessed || (time > unknownFrom && at - unknownFrom > BETWEEN_POLLS);

  return timesIn(period).map((time) => {
    const index = steps.findLastIndex(({ at }) => at <= time);
    const [step, next] = [steps[index], steps[index + 1]];

    return !step || step.isGuessed || (next && isUnknownBefore(next, time)) ? null : step.size;
  });
}

/** The newest machines that have a node. */
export function arrivalsIn({ machines = [], nodes = [] }: Snapshot, pools: LivePool[]): Arrival[] {
  const { ofMachine } = membershipOf(pools, machines);
  const joinedAt = new Map(nodes.map(({ metadata }) => [metadata.name, timeOf(metadata.creationTimestamp)]));
  const arrivals = machines.flatMap((machine): Arrival[] => {
    const [createdAt, joined] = [timeOf(machine.metadata.creationTimestamp), joinedAt.get(machine.status?.nodeRef?.name ?? '')];

    return createdAt && joined && joined >= createdAt
      ? [{ machine: machine.metadata.name, pool: ofMachine(machine)?.name ?? null, createdAt, took: joined - createdAt }]
      : [];
  });

  return arrivals.sort((a, b) => b.createdAt - a.createdAt).slice(0, RECENT_MACHINES);
}
