// Prometheus's replies, as columns over one time axis.
import { present } from '../collections';
import { DAY, HOUR, MINUTE, SECOND } from '../kube/duration';
import type { Strings } from '../kube/objects';
import type { Message } from '../message';
import type { Problem } from '../reading';
import { METRICS } from './promql';
import { QUERY_NAMES, type QueryName } from './queries';
import { type Period, timesIn } from './ranges';

type Sample = [seconds: number, value: string];

export interface Series {
  metric: Strings;
  /** Of a range query. */
  values?: Sample[];
  /** Of an instant query. */
  value?: Sample;
}

/** A query that Prometheus refused does not take the others with it. */
export type Answers = Record<QueryName, { series: Series[]; problem?: Problem }>;

/** One value for each time. Null is a gap, never zero. */
export type Column = (number | null)[];

/** In cores and bytes. */
export type Amounts = Record<'cpu' | 'memory', Column>;

export const SHORTCOMINGS = ['refused', 'missing', 'retention', 'begins-late', 'never-waited'] as const;

export interface Shortcoming extends Message<(typeof SHORTCOMINGS)[number]> {
  problem?: Problem;
}

export interface Metrics {
  period: Period;
  times: number[];
  /** These three are the peak of each step. */
  nodes: Column;
  pools: Map<string, Column>;
  waiting: Column;
  /** The median while pods waited. The peak would be that of a burst which new nodes then took. */
  waitingRequests: Amounts;
  /** These two are as at the end of each step. */
  requested: Amounts;
  allocatable: Amounts;
  /** For how long pods waited at each size of a group, or without one, of the cluster. Null where that is not known. */
  whileWaiting: { group?: string; size: number; ms: number }[] | null;
  /** How many nodes Prometheus has now. */
  nodesNow: number | null;
  /** More answers are to come. */
  isPartial: boolean;
  shortcomings: Shortcoming[];
}

const NEEDS: Partial<Record<QueryName, string>> = {
  nodes:       METRICS.nodes,
  allocatable: METRICS.allocatable,
  cpu:         METRICS.requests,
  memory:      METRICS.requests,
};

const RETENTION_UNITS: Record<string, number> = { y: 365 * DAY, w: 7 * DAY, d: DAY, h: HOUR, m: MINUTE };

function columnOf(series: Series | undefined, times: number[]): Column {
  const byTime = new Map(series?.values?.map(([seconds, value]) => [seconds * SECOND, Number(value)]));

  return times.map((time) => byTime.get(time) ?? NaN).map((value) => (Number.isFinite(value) ? value : null));
}

export const hasData = (column: Column): boolean => column.some((value) => value !== null);

function shortcomingsOf(answers: Answers): Shortcoming[] {
  const refused = QUERY_NAMES.filter((query) => answers[query].problem);
  const empty = QUERY_NAMES.filter((query) => !answers[query].problem && !answers[query].series.length);
  const missing = new Set(empty.map((query) => NEEDS[query]).filter(present));

  return [
    ...refused.map((query): Shortcoming => ({ code: 'refused', values: { query }, problem: answers[query].problem })),
    ...missing.size ? [{ code: 'missing' as const, values: { metrics: [...missing].join(', ') } }] : [],
  ];
}

export function toMetrics(period: Period, soFar: Partial<Answers>): Metrics {
  const isPartial = QUERY_NAMES.some((query) => !soFar[query]);
  const answers = Object.fromEntries(QUERY_NAMES.map((query) => [query, soFar[query] ?? { series: [] }])) as Answers;
  const times = timesIn(period);
  const column = (query: QueryName, resource?: string) =>
    columnOf(answers[query].series.find(({ metric }) => metric.resource === resource), times);
  const amounts = (query: QueryName): Amounts => ({ cpu: column(query, 'cpu'), memory: column(query, 'memory') });
  const nodes = column('nodes');
  const { waiting, whileWaiting } = answers;
  // The metric exists only while a pod waits. Its absence means zero only if pods are reported at all.
  const seesPods = !waiting.problem && [waiting, answers.cpu, answers.memory].some(({ series }) => series.length);
  const neverWaited: Shortcoming = { code: 'never-waited', values: { metric: METRICS.unschedulable } };
  const spells = whileWaiting.series.map(({ metric, value }) =>
    ({ group: metric.node_group, size: Number(metric.size), ms: Number(value?.[1]) * period.resolution }));

  return {
    period,
    times,
    nodes,
    pools:           new Map(answers.pools.series.map((series) => [series.metric.node_group, columnOf(series, times)])),
    waiting:         column('waiting').map((count, index) => count ?? (seesPods && nodes[index] !== null ? 0 : null)),
    waitingRequests: amounts('waiting'),
    requested:       { cpu: column('cpu'), memory: column('memory') },
    allocatable:     amounts('allocatable'),
    whileWaiting:    seesPods && !whileWaiting.problem ? spells : null,
    nodesNow:        Number(answers.nodesNow.series.at(0)?.value?.[1]) || null,
    isPartial,
    shortcomings:    isPartial ? [] : [...shortcomingsOf(answers), ...seesPods && !waiting.series.length ? [neverWaited] : []],
  };
}

/** When the data begin, if that is after the period does. */
export function lateStartOf({ nodes, times }: Metrics): number | null {
  const first = nodes.findIndex((count) => count !== null);

  return first > 0 ? times[first] : null;
}

/** `retention` is as Prometheus reports it, such as `10d` or `10d or 50GiB`. */
export function explainLateStart(since: number, { length }: Period, retention = ''): Shortcoming {
  const [time] = retention.split(' ');
  const parts = [...time.matchAll(/(\d+)([ywdhm])(?!s)/g)];
  const kept = parts.reduce((total, [, amount, unit]) => total + Number(amount) * RETENTION_UNITS[unit], 0);

  return { code: kept && kept < length ? 'retention' : 'begins-late', values: { since, retention } };
}
