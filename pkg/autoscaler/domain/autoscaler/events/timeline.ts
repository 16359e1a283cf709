import { firstFrom, groupBy } from '../../collections';
import { MINUTE } from '../../kube/duration';
import { type KubeEvent, type ObjectRef, timeOf } from '../../kube/objects';
import { finish, mapInSteps, type Steps } from '../../steps';
import { type ParsedEvent, parseEvent } from './parseEvent';

export interface TimelineEvent extends ParsedEvent {
  id: string;
  reason: string;
  warning: boolean;
  object: ObjectRef;
  firstAt: number;
  lastAt: number;
  count: number;
}

/** The cloud provider's call lies between a scale-up's two events. */
const ATTEMPT_TO_SUCCESS = 2 * MINUTE;

function toTimelineEvent(event: KubeEvent): TimelineEvent {
  const { metadata, series } = event;
  const firstAt = timeOf(event.firstTimestamp ?? event.eventTime ?? metadata.creationTimestamp) ?? 0;

  return Object.assign(parseEvent(event), {
    id:      `${ metadata.namespace }/${ metadata.name }`,
    reason:  event.reason ?? '',
    warning: event.type === 'Warning',
    object:  event.involvedObject,
    firstAt,
    lastAt:  timeOf(series?.lastObservedTime ?? event.lastTimestamp) ?? firstAt,
    count:   series?.count ?? event.count ?? 1,
  });
}

const isAttempt = ({ message }: TimelineEvent): boolean => message.startsWith('Scale-up: setting group');

/** An attempt that no success followed stays: it may be the only trace of a failure. */
function withoutConfirmedAttempts(events: TimelineEvent[]): TimelineEvent[] {
  const resizeOf = ({ resizes }: TimelineEvent) => JSON.stringify(resizes);
  const isSuccess = (event: TimelineEvent) => event.reason === 'ScaledUpGroup' && !isAttempt(event);
  const successes = groupBy(events.filter(isSuccess).sort((a, b) => a.lastAt - b.lastAt), resizeOf);

  function isConfirmed(attempt: TimelineEvent): boolean {
    const next = firstFrom(successes.get(resizeOf(attempt)) ?? [], attempt.lastAt, ({ lastAt }) => lastAt);

    return !!next && next.lastAt - attempt.lastAt <= ATTEMPT_TO_SUCCESS;
  }

  return events.filter((event) => !isAttempt(event) || !isConfirmed(event));
}

/** Times are whole seconds. An event's name ends in its time in nanoseconds, as hex, which settles ties. */
const sequenceOf = ({ id }: TimelineEvent): string => id.slice(id.lastIndexOf('.'));

function newestFirst(events: TimelineEvent[]): TimelineEvent[] {
  const keyed = events.map((event) => ({ event, at: event.lastAt, sequence: sequenceOf(event) }));

  return keyed.sort((a, b) => b.at - a.at || (b.sequence > a.sequence ? 1 : -1)).map(({ event }) => event);
}

/** The autoscaler's events, newest first by last occurrence. */
export function* buildTimelineInSteps(events: KubeEvent[]): Steps<TimelineEvent[]> {
  const own = events.filter((event) => (event.source?.component || event.reportingComponent) === 'cluster-autoscaler');
  const parsed = yield* mapInSteps(own, toTimelineEvent);

  yield;

  return newestFirst(withoutConfirmedAttempts(parsed));
}

export const buildTimeline = (events: KubeEvent[]): TimelineEvent[] => finish(buildTimelineInSteps(events));
