// The questions that the worker answers.
import { forecastDraft } from '../../domain/capacity/draftForecast';
import type { Question } from '../../domain/capacity/question';
import { rankSavings } from '../../domain/capacity/savings';
import { surveyCapacity } from '../../domain/capacity/survey';
import { whatIf } from '../../domain/capacity/whatIf';
import { diagnose } from '../../domain/diagnosis/diagnose';
import { explainNodesIn } from '../../domain/diagnosis/nodes/explainNodes';
import type { Simulation } from '../../domain/forecast';
import type { Snapshot } from '../../domain/model/snapshot';
import type { PoolValues } from '../../domain/scaling/draft';
import type { Autoscaling } from '../../domain/state/describe';

export interface Known {
  autoscaling: Autoscaling;
  snapshot: Snapshot;
  /** The same object for as long as its inputs are the same. */
  simulation: Simulation;
}

export const ANSWERS = {
  diagnosis: ({ autoscaling, snapshot, simulation }: Known, _: null) => diagnose(autoscaling, snapshot, undefined, simulation),
  nodes:     ({ simulation }: Known, _: null) => explainNodesIn(simulation),
  survey:    ({ simulation }: Known, _: null) => surveyCapacity(simulation),
  savings:   ({ simulation }: Known, _: null) => rankSavings(simulation),
  whatIf:    ({ simulation }: Known, { question, isWhole }: { question: Question; isWhole: boolean }) =>
    whatIf(simulation, question, { hasRanges: isWhole, hasOffers: isWhole }),
  draft:     ({ simulation }: Known, changed: Record<string, PoolValues>) => forecastDraft(simulation, changed),
};
