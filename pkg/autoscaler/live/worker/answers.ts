// The questions that the worker answers.
import { forecastDraft } from '../../domain/capacity/draftForecast';
import { rankOversized } from '../../domain/capacity/levers/requests';
import { tryThresholds } from '../../domain/capacity/levers/threshold';
import type { Question } from '../../domain/capacity/question';
import { type Plan, rehearseIn } from '../../domain/capacity/rehearsal/rehearse';
import { freedTogether, rankSavings } from '../../domain/capacity/savings';
import { keepRoom } from '../../domain/capacity/spare';
import { surveyCapacity } from '../../domain/capacity/survey';
import { whatIf } from '../../domain/capacity/whatIf';
import { explainNodesIn } from '../../domain/diagnosis/nodes/explainNodes';
import { simulateFor } from '../../domain/diagnosis/simulated';
import type { Simulation } from '../../domain/forecast';
import type { ObjectRef } from '../../domain/kube/objects';
import type { PoolValues } from '../../domain/scaling/draft';

export const ANSWERS = {
  simulated:  (simulation: Simulation, _: null) => simulateFor(simulation),
  nodes:      (simulation: Simulation, _: null) => explainNodesIn(simulation),
  survey:     (simulation: Simulation, _: null) => surveyCapacity(simulation),
  savings:    (simulation: Simulation, _: null) => rankSavings(simulation),
  thresholds: (simulation: Simulation, _: null) => tryThresholds(simulation),
  oversized:  rankOversized,
  together:   freedTogether,
  rehearsals: (simulation: Simulation, plans: Plan[]) => plans.map((plan) => rehearseIn(simulation, plan)),
  spare:      (simulation: Simulation, { workload, replicas }: { workload: ObjectRef; replicas: number }) =>
    keepRoom(simulation, workload, replicas),
  draft: (simulation: Simulation, { changed, question }: { changed: Record<string, PoolValues>; question: Question }) =>
    forecastDraft(simulation, changed, question),
  whatIf: (simulation: Simulation, { question, isWhole }: { question: Question; isWhole: boolean }) =>
    whatIf(simulation, question, { hasRanges: isWhole, hasOffers: isWhole }),
};
