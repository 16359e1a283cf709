import { type Answers, explainLateStart, lateStartOf, type Metrics, type Series, toMetrics } from '../../domain/history/metrics';
import { type PromRequest, queriesFor, QUERY_NAMES, RUNTIME_INFO } from '../../domain/history/queries';
import type { Period } from '../../domain/history/ranges';
import type { Problem } from '../../domain/reading';
import { problemOf } from './problem';

export type Ask = <Data>(request: PromRequest) => Promise<Data>;

/** How a query ends that is too much for Prometheus, though it can be reached. */
const REFUSALS: Problem['kind'][] = ['invalid', 'server', 'timeout'];

/** One query at a time, since each can keep Prometheus busy. If even the first and lightest fails, no other is tried. */
async function readAnswers(ask: Ask, period: Period, groups: string[], onAnswer: (soFar: Partial<Answers>) => void): Promise<Answers> {
  const queries = queriesFor(period, groups);
  const answers = {} as Answers;

  for (const name of QUERY_NAMES) {
    try {
      answers[name] = { series: (await ask<{ result: Series[] }>(queries[name])).result };
    } catch (error) {
      if (name === QUERY_NAMES[0] || !REFUSALS.includes(problemOf(error).kind)) {
        throw error;
      }
      answers[name] = { series: [], problem: problemOf(error) };
    }
    onAnswer(answers);
  }

  return answers;
}

/** `show` gets what there is after each answer. */
export async function readMetrics(ask: Ask, period: Period, groups: string[], show?: (soFar: Metrics) => void): Promise<Metrics> {
  const metrics = toMetrics(period, await readAnswers(ask, period, groups, (soFar) => show?.(toMetrics(period, soFar))));
  const since = lateStartOf(metrics);

  if (since) {
    const info = await ask<{ storageRetention?: string }>(RUNTIME_INFO).catch(() => null);

    metrics.shortcomings.push(explainLateStart(since, period, info?.storageRetention));
  }

  return metrics;
}
