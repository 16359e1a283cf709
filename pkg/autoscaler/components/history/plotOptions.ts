import uPlot from 'uplot';
import type { Mark } from '../../domain/history/recent';
import { DAY } from '../../domain/kube/duration';
import { t } from '../../rancher/dashboard/i18n';
import { formatClock, formatDay, formatFigure, formatShortTime } from '../format';
import type { Chart } from './charts';

export const MARK_LOOKS: Record<Mark['kind'], { sign: string; colour: string }> = {
  'scale-up':   { sign: '▲', colour: '--line-0' },
  'scale-down': { sign: '▼', colour: '--quiet' },
  failure:      { sign: '✕', colour: '--line-3' },
  change:       { sign: '◆', colour: '--line-1' },
};

const HEIGHT = 140;
const AXIS_WIDTH = 56;
const FONT_SIZE = 12;
const WHOLE_STEPS = [0, 1, 2, 3, 4, 5, 6].flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));
/** Each point stands for the step that ends with it. */
const STEPPED = uPlot.paths.stepped?.({ align: -1 });

/** A canvas knows no CSS variables, so they are looked up each time that it is drawn. */
const styleOf = (plot: uPlot, property: string): string => getComputedStyle(plot.root).getPropertyValue(property);
const painted = (variable: string) => (plot: uPlot) => styleOf(plot, variable);

const underCursor: uPlot.Series.Value = (_plot, value, _series, index) => (index === null ? '' : formatFigure(value));

function timeLabel(at: number, increment: number): string {
  const isDay = increment >= DAY || new Date(at).setHours(0, 0, 0, 0) === at;

  return isDay ? formatDay(at) : formatClock(at);
}

function drawMarks(plot: uPlot, marks: Mark[]): void {
  const { ctx, bbox, scales: { x: { min = 0, max = 0 } } } = plot;
  const colours = new Map(Object.values(MARK_LOOKS).map(({ colour }) => [colour, styleOf(plot, colour)]));

  ctx.save();
  Object.assign(ctx, { font: `${ FONT_SIZE * uPlot.pxRatio }px sans-serif`, textAlign: 'center', textBaseline: 'bottom' });
  for (const { at, kind } of marks.filter((mark) => mark.at >= min)) {
    ctx.fillStyle = colours.get(MARK_LOOKS[kind].colour) ?? '';
    ctx.fillText(MARK_LOOKS[kind].sign, plot.valToPos(Math.min(at, max), 'x', true), bbox.top);
  }
  ctx.restore();
}

export function plotData(times: number[], { lines, bounds }: Chart): uPlot.AlignedData {
  const levels = bounds ? [bounds.min, bounds.max] : [];

  return [times, ...lines.map(({ values }) => values), ...levels.map((level) => times.map(() => level))];
}

/** Charts with one `syncKey` share their cursor. */
export function plotOptions({ lines, bounds }: Chart, width: number, syncKey: string, marks: () => Mark[]): uPlot.Options {
  const grid = { stroke: painted('--sortable-table-top-divider'), width: 1 };
  const axis = { stroke: painted('--quiet'), grid, ticks: { ...grid, size: 4 }, font: `${ FONT_SIZE }px Lato, sans-serif` };
  const series = { value: underCursor, points: { show: false } };
  const levels = bounds ? [t('chart.min', bounds), t('chart.max', bounds)] : [];
  const colourOf = (_plot: uPlot, index: number) => `var(${ lines[index - 1]?.colour ?? '--quiet' })`;

  return {
    width,
    height:  HEIGHT,
    ms:      1,
    padding: [16, 24, 0, 0],
    legend:  { markers: { stroke: colourOf, fill: (plot, index) => (index > lines.length ? '' : colourOf(plot, index)) } },
    cursor:  { sync: { key: syncKey }, y: false, drag: { x: false, y: false } },
    scales:  { y: { range: (_plot, _min, max) => [0, Math.max(max * 1.05, 1)] } },
    axes:    [
      { ...axis, size: 28, space: 80, values: (_plot, times, _axis, _space, increment) => times.map((at) => timeLabel(at, increment)) },
      { ...axis, size: AXIS_WIDTH, space: 22, incrs: WHOLE_STEPS, values: (_plot, values) => values.map(formatFigure) },
    ],
    series: [
      { class: 'time', value: (_plot, at) => (at ? formatShortTime(at) : '') },
      ...lines.map(({ label, colour, filled }): uPlot.Series => ({
        ...series,
        label,
        width:  1.5,
        paths:  STEPPED,
        stroke: painted(colour),
        fill:   filled ? (plot) => `${ styleOf(plot, colour) }30` : undefined,
      })),
      ...levels.map((label) => ({ ...series, label, class: 'level', stroke: painted('--quiet'), dash: [4, 4] })),
    ],
    hooks: { draw: [(plot) => drawMarks(plot, marks())] },
  };
}
