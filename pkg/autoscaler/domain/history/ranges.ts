import { DAY, HOUR, MINUTE } from '../kube/duration';

export const RANGE_NAMES = ['6h', '1d', '7d', '30d'] as const;

export type RangeName = (typeof RANGE_NAMES)[number];

interface Range {
  length: number;
  /** From one point of a chart to the next. */
  step: number;
  /** How often peaks are looked for within a step. */
  resolution: number;
}

export interface Period extends Range {
  /** Epoch ms of the last point. */
  end: number;
  now: number;
}

/** At most 240 points: Prometheus holds every container's series for each of them in memory, and refuses over 50 million. */
const RANGES: Record<RangeName, Range> = {
  '6h':  { length: 6 * HOUR, step: 2 * MINUTE, resolution: MINUTE },
  '1d':  { length: DAY, step: 6 * MINUTE, resolution: MINUTE },
  '7d':  { length: 7 * DAY, step: 45 * MINUTE, resolution: 5 * MINUTE },
  '30d': { length: 30 * DAY, step: 3 * HOUR, resolution: 15 * MINUTE },
};

/** A query costs by its series times its points. Beyond this many nodes, the usual points would take minutes and gigabytes. */
const MANY_NODES = 200;

const coarser = ({ length, step }: Range): Range => ({ length, step: 4 * step, resolution: step });

export const rangeFor = (name: RangeName, nodes: number): Range => (nodes > MANY_NODES ? coarser(RANGES[name]) : RANGES[name]);

/** A subquery is evaluated at multiples of its resolution, so the period ends on one. */
export function periodOf(name: RangeName, now: number, nodes = 0): Period {
  const range = rangeFor(name, nodes);

  return { ...range, now, end: now - now % range.resolution };
}

/** Each point stands for the step that ends with it. */
export function timesIn({ length, step, end }: Period): number[] {
  return Array.from({ length: length / step }, (_, index) => end - length + (index + 1) * step);
}
