import { buildHistories, type History, type Sample } from '../autoscaler/events/sizes';
import { buildTimelineInSteps } from '../autoscaler/events/timeline';
import { NO_QUESTION } from '../capacity/question';
import { subjectOf } from '../capacity/subject';
import { whatIf, type WhatIfAnswer } from '../capacity/whatIf';
import { type Situation, situationOf } from '../forecast/simulation';
import { hasAllPods, type Snapshot } from '../model/snapshot';
import { isHalted } from '../state/assess';
import type { Autoscaling } from '../state/describe';
import { finish, type Steps } from '../steps';
import { findAll } from './findings';
import type { Finding } from './findings/finding';
import { explainPending, type PendingWorkload } from './pending/explainPending';
import { type PoolEvent, withPools } from './poolEvents';

export interface Diagnosis {
  findings: Finding[];
  pending: PendingWorkload[];
  events: PoolEvent[];
  histories: Map<string, History>;
}

function* withHpasAtMax(situation: Situation): Steps<WhatIfAnswer | undefined> {
  const { snapshot } = situation;

  if (!snapshot.horizontalPodAutoscalers?.length || !hasAllPods(snapshot)) {
    return undefined;
  }

  return yield* whatIf(yield* subjectOf(situation), { ...NO_QUESTION, hpasAtMax: true });
}

/** `diagnose` with pauses, so that a caller can keep the page responsive. */
export function* diagnoseInSteps(
  autoscaling: Autoscaling,
  snapshot: Snapshot,
  seen: ReadonlyMap<string, Sample[]> = new Map(Object.entries(snapshot.sizes ?? {})),
): Steps<Diagnosis> {
  const situation = situationOf(autoscaling, snapshot);
  const { membership, report } = situation;
  const timeline = yield* buildTimelineInSteps(snapshot.events ?? []);

  yield;
  const histories = buildHistories(timeline, seen);
  const isStopped = isHalted(autoscaling) || report?.health.status === 'Unhealthy';

  yield;
  const pending = yield* explainPending({ ...situation, timeline, isHalted: isStopped });
  const events = yield* withPools(timeline, situation, histories);
  const hpasAtMax = yield* withHpasAtMax(situation);

  yield;
  const findings = findAll({ autoscaling, snapshot, membership, pending, histories, hpasAtMax, now: Date.parse(snapshot.recordedAt) });

  return { pending, histories, events, findings };
}

/** `seen` holds the sizes of each group in the reports so far. */
export function diagnose(autoscaling: Autoscaling, snapshot: Snapshot, seen?: ReadonlyMap<string, Sample[]>): Diagnosis {
  return finish(diagnoseInSteps(autoscaling, snapshot, seen));
}
