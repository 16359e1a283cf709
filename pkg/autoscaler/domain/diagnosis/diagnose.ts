import { buildHistories, type History, type Sample } from '../autoscaler/events/sizes';
import { NO_QUESTION } from '../capacity/question';
import { whatIf, type WhatIfAnswer } from '../capacity/whatIf';
import { cached } from '../collections';
import { type Simulation, simulationOf, situationOf } from '../forecast';
import { hasAllPods, type Snapshot } from '../model/snapshot';
import { isHalted } from '../state/assess';
import type { Autoscaling } from '../state/describe';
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

interface Simulated {
  pending: PendingWorkload[];
  hpasAtMax?: WhatIfAnswer;
}

/** A simulation outlasts many reports. */
const simulated = new WeakMap<Simulation, Simulated>();

function simulateFor(simulation: Simulation): Simulated {
  const { snapshot } = simulation;
  const knowsHpas = !!snapshot.horizontalPodAutoscalers?.length && hasAllPods(snapshot);

  return {
    pending:   explainPending(simulation),
    hpasAtMax: knowsHpas ? whatIf(simulation, { ...NO_QUESTION, hpasAtMax: true }, { endsOnceNoneWaits: true }) : undefined,
  };
}

const whileHalted = (row: PendingWorkload): PendingWorkload => (row.verdict === 'will-grow' ? { ...row, verdict: 'halted' } : row);

/** `seen` holds the sizes of each group in the reports so far. */
export function diagnose(
  autoscaling: Autoscaling,
  snapshot: Snapshot,
  seen: ReadonlyMap<string, Sample[]> = new Map(Object.entries(snapshot.sizes ?? {})),
  simulation = simulationOf(situationOf(autoscaling, snapshot)),
): Diagnosis {
  const situation = situationOf(autoscaling, snapshot);
  const { membership, timeline, now } = situation;
  const { pending: ifRunning, hpasAtMax } = cached(simulated, simulation, () => simulateFor(simulation));
  const pending = isHalted(autoscaling) ? ifRunning.map(whileHalted) : ifRunning;
  const histories = buildHistories(timeline, seen);
  const findings = findAll({ autoscaling, snapshot, membership, pending, histories, now, hpasAtMax });

  return { pending, histories, findings, events: withPools(timeline, situation, histories) };
}
