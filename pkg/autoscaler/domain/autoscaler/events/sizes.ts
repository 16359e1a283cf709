import { cached, firstFrom } from '../../collections';
import { MINUTE } from '../../kube/duration';
import type { TimelineEvent } from './timeline';

export interface Sample {
  at: number;
  size: number;
  /** It is a repeat of an event, whose time is not known. */
  isGuessed?: boolean;
}

export interface Step extends Sample {
  /** From then until `at`, the size is not known. */
  unknownFrom?: number;
  /** For a fall: the last time that the group was known to be larger. */
  after?: number;
  /** A fall that only takes back a failed scale-up. */
  reverted?: boolean;
}

export interface History {
  /** Oldest first, one for each change of size. */
  steps: Step[];
  failures: { at: number; message: string }[];
}

/** There is more to it than one size. */
export const isEventful = ({ steps, failures }: History): boolean => steps.length > (failures.length ? 0 : 1);

export const FAILURES = ['ScaleUpTimedOut', 'ScaleUpFailed', 'FailedToScaleUpGroup'];

export const isRemoval = ({ reason, node, warning }: TimelineEvent): boolean => reason.startsWith('ScaleDown') && !!node && !warning;

const MAX_REPEATS = 50;
/** Repeats are spelled out only up to this many in all, so that a busy cluster costs no more than its events. */
const REPEATS_IN_ALL = 20_000;

/** Of a repeated event only the first and the last time are known. The others are spread evenly between them. */
function occurrences({ firstAt, lastAt, count }: TimelineEvent, most: number): number[] {
  const length = lastAt > firstAt ? Math.max(Math.min(count, most), 2) : 1;

  return Array.from({ length }, (_, index) => lastAt - Math.round((index * (lastAt - firstAt)) / Math.max(length - 1, 1)));
}

/** The latest of some times, newest first, that lies between two samples. */
function latestBetween(times: number[], before: Sample, after: Sample): number | undefined {
  const latest = firstFrom(times, -after.at, (at) => -at);

  return latest !== undefined && latest >= before.at ? latest : undefined;
}

/**
 * Removal events name a node, not its group, and by then the node is gone. So a fall is found where the
 * next known size is smaller, and dated by the failure or the last removal in between.
 */
function toSteps(samples: Sample[], failures: number[], removals: number[]): Step[] {
  const oldestRemovalsFirst = removals.toReversed();
  const steps: Step[] = [];

  samples.forEach((sample, index) => {
    const before = samples[index - 1];

    if (!before || sample.size > before.size) {
      steps.push({ ...sample, unknownFrom: before?.at });
    } else if (sample.size < before.size) {
      const failure = latestBetween(failures, before, sample);
      const lastRemoval = latestBetween(removals, before, sample);
      const firstRemoval = lastRemoval && firstFrom(oldestRemovalsFirst, before.at, Number);

      steps.push({
        size:        sample.size,
        at:          failure ?? lastRemoval ?? sample.at,
        unknownFrom: failure ?? firstRemoval ?? before.at,
        after:       before.at,
        ...sample.isGuessed && { isGuessed: true },
        reverted:    failure !== undefined,
      });
    }
  });

  return steps;
}

/** A report is stamped at the start of its loop, so it can show a scale-up whose event is dated later. */
const LONGEST_LOOP = MINUTE;

/** What the page saw outranks a guess, and has told of some scale-ups already. */
function isOutranked({ at, size, isGuessed }: Sample, seen: Sample[]): boolean {
  const index = seen.findLastIndex((sample) => sample.at <= at);
  const isWatched = index >= 0 && index < seen.length - 1;
  const isSeenAlready = index >= 0 && seen[index].size === size && at - seen[index].at < LONGEST_LOOP && seen[index - 1]?.size !== size;

  return (isGuessed && isWatched) || isSeenAlready;
}

/** The size of each group over time, from the timeline and from the sizes that were seen in reports. */
export function buildHistories(timeline: TimelineEvent[], seen: ReadonlyMap<string, Sample[]>): Map<string, History> {
  const known = new Map<string, { samples: Sample[]; failures: History['failures'] }>();
  const of = (group: string) => cached(known, group, () => ({ samples: [], failures: [] }));
  const removals = timeline.filter(isRemoval).map(({ lastAt }) => lastAt);
  const repeated = timeline.filter(({ count, groups }) => count > 1 && groups.length);
  const mostRepeats = Math.min(MAX_REPEATS, Math.floor(REPEATS_IN_ALL / repeated.length));

  for (const event of timeline) {
    if (event.reason === 'ScaledUpGroup' && event.message.includes('size set to') && event.resizes.length) {
      const [{ group, from, to }] = event.resizes;

      for (const at of occurrences(event, mostRepeats)) {
        const guess = at !== event.firstAt && at !== event.lastAt && { isGuessed: true };
        const before = from === null ? [] : [{ at: at - 1, size: from, ...guess }];
        const after = { at, size: to, ...guess };

        of(group).samples.push(...isOutranked(after, seen.get(group) ?? []) ? [] : [...before, after]);
      }
    } else if (FAILURES.includes(event.reason) && event.groups.length) {
      occurrences(event, mostRepeats).forEach((at) => of(event.groups[0]).failures.push({ at, message: event.message }));
    }
  }
  seen.forEach((samples, group) => of(group).samples.push(...samples));

  return new Map([...known].map(([group, { samples, failures }]) => {
    const failureTimes = failures.map(({ at }) => at).sort((a, b) => b - a);
    const steps = toSteps(samples.sort((a, b) => a.at - b.at), failureTimes, removals);

    return [group, { steps, failures }];
  }));
}

/** Finds the group that lost a node at some time, if only one can have. */
export function shrinkFinder(histories: Map<string, History>): (at: number) => string | undefined {
  const isFall = ({ after, reverted }: Step) => after !== undefined && !reverted;
  const groups = [...histories].map(([group, { steps }]) => ({ group, falls: steps.filter(isFall) }));

  return (at) => {
    const candidates = groups.filter(({ falls }) => (firstFrom(falls, at, (fall) => fall.at)?.after ?? Infinity) <= at);

    return candidates.length === 1 ? candidates[0].group : undefined;
  };
}

/** Adds a size to those seen before. A run of equal sizes is kept as its first and last sample. */
export function withSample(samples: Sample[], sample: Sample, limit = 500): Sample[] {
  const [beforeLast, last] = [samples.at(-2), samples.at(-1)];

  if (last && last.at >= sample.at) {
    return samples;
  }
  const extendsRun = last?.size === sample.size && beforeLast?.size === sample.size;

  return [...extendsRun ? samples.slice(0, -1) : samples, sample].slice(-limit);
}
