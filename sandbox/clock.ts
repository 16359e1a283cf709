import type { Snapshot } from './types';

const TIME = /(?<!\d)(?!0001)(\d{4}-\d\d-\d\d)([T ])(\d\d:\d\d:\d\d)/g;
const AUTOSCALER_TAINT = /("key":"\w+ClusterAutoscaler"[^}]*?"value":")(\d+)/g;

/** Moves every time in a value by whole seconds: RFC 3339, Go's format, and the Unix times in the autoscaler's taints. */
export function shiftTimes<T>(value: T, ms: number): T {
  const seconds = Math.round(ms / 1000);

  return JSON.parse(JSON.stringify(value)
    .replace(TIME, (whole, date, separator, time) => {
      const shifted = new Date(Date.parse(`${ date }T${ time }Z`) + seconds * 1000);

      return Number.isNaN(shifted.getTime()) ? whole : shifted.toISOString().slice(0, 19).replace('T', separator);
    })
    .replace(AUTOSCALER_TAINT, (_whole, before, unix) => before + (Number(unix) + seconds)));
}

export const timestamp = (msAgo = 0): string => `${ new Date(Date.now() - msAgo).toISOString().slice(0, 19) }Z`;

export const shiftSizes = (sizes: Snapshot['sizes'], ms: number): Snapshot['sizes'] => sizes &&
  Object.fromEntries(Object.entries(sizes).map(([group, samples]) => [group, samples.map(({ at, size }) => ({ at: at + ms, size }))]));
