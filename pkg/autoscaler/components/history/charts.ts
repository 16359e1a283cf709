// What each chart shows. The same description makes the picture, the table and the CSV.
import type { History } from '../../domain/autoscaler/events/sizes';
import { clusterBoundsOf } from '../../domain/history/evidence';
import { type Column, hasData, type Metrics } from '../../domain/history/metrics';
import { groupsToChart } from '../../domain/history/queries';
import type { Period } from '../../domain/history/ranges';
import { sizesIn } from '../../domain/history/recent';
import { GIBIBYTE } from '../../domain/kube/quantity';
import type { LivePool } from '../../domain/model/livePool';
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/dashboard/i18n';

export const CHARTS = ['nodes', 'pools', 'waiting', 'cpu', 'memory'] as const;

export interface Line {
  label: string;
  values: Column;
  /** A CSS variable. */
  colour: string;
  filled?: boolean;
}

export interface Chart {
  name: (typeof CHARTS)[number];
  lines: Line[];
  /** Drawn as dashed lines. */
  bounds?: { min: number; max: number } | null;
}

const inUnitsOf = (unit: number, column: Column): Column => column.map((value) => value && Math.round(100 * value / unit) / 100);

function poolChart(pools: LivePool[], sizesOf: (group: string) => Column | undefined): Chart {
  const groups = groupsToChart(pools);
  const drawn = pools.filter(({ groupName }) => groups.includes(groupName ?? ''));
  const lines = drawn.map((pool, index) => ({
    label:  pool.name,
    values: sizesOf(pool.groupName ?? '') ?? [],
    colour: `--line-${ index }`,
  }));
  const [{ min = null, max = null } = {}, another] = drawn;

  return { name: 'pools', lines, bounds: another || min === null || max === null ? null : { min, max } };
}

function resourceChart(name: 'cpu' | 'memory', { requested, allocatable }: Metrics): Chart {
  const unit = name === 'memory' ? GIBIBYTE : 1;

  return {
    name,
    lines: [
      { label: t('chart.requested'), values: inUnitsOf(unit, requested[name]), colour: '--line-0', filled: true },
      { label: t('chart.allocatable'), values: inUnitsOf(unit, allocatable[name]), colour: '--quiet' },
    ],
  };
}

const withData = (charts: Chart[]): Chart[] => charts
  .map((chart) => ({ ...chart, lines: chart.lines.filter(({ values }) => hasData(values)) }))
  .filter(({ lines }) => lines.length);

export const chartsOfMetrics = (metrics: Metrics, autoscaling: Autoscaling): Chart[] => withData([
  { name: 'nodes', lines: [{ label: t('chart.peak'), values: metrics.nodes, colour: '--line-0' }], bounds: clusterBoundsOf(autoscaling) },
  poolChart(autoscaling.pools, (group) => metrics.pools.get(group)),
  { name: 'waiting', lines: [{ label: t('chart.peak'), values: metrics.waiting, colour: '--line-1', filled: true }] },
  resourceChart('cpu', metrics),
  resourceChart('memory', metrics),
]);

export function chartsOfEvents(period: Period, pools: LivePool[], histories: Map<string, History>): Chart[] {
  return withData([poolChart(pools, (group) => sizesIn(period, histories.get(group)?.steps ?? []))]);
}
