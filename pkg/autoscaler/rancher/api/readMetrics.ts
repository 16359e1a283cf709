import { type Answers, explainLateStart, lateStartOf, type Metrics, type Series, toMetrics } from '../../domain/history/metrics';
import { type PromRequest, queriesFor, QUERY_NAMES, RUNTIME_INFO } from '../../domain/history/queries';
import type { Period } from '../../domain/history/ranges';
import type { Problem } from '../../domain/reading';
import { problemOf } from './problem';

export type Ask = <Data>(request: PromRequest) => Promise<Data>;

/** How a query ends that is too much for Prometheus, though it can be reached. */
const REFUSALS: Problem['kind'][] = ['invalid', 'server', 'timeout'];

/** One query at a time, since each can keep Prometheus busy. If even the first and lightest fails, no other is tried. */
async function readAnswers(ask: Ask, period: Period, groups: string[]): Promise<Answers> {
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
  }

  return answers;
}

export async function readMetrics(ask: Ask, period: Period, groups: string[]): Promise<Metrics> {
  const metrics = toMetrics(period, await readAnswers(ask, period, groups));
  const since = lateStartOf(metrics);

  if (since) {
    const info = await ask<{ storageRetention?: string }>(RUNTIME_INFO).catch(() => null);

    metrics.shortcomings.push(explainLateStart(since, period, info?.storageRetention));
  }

  return metrics;
}
