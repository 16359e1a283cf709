import { groupBy } from '../../collections';
import { MINUTE } from '../../kube/duration';
import { type KubeEvent, type ObjectRef, timeOf } from '../../kube/objects';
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

  return {
    ...parseEvent(event),
    id:      `${ metadata.namespace }/${ metadata.name }`,
    reason:  event.reason ?? '',
    warning: event.type === 'Warning',
    object:  event.involvedObject,
    firstAt,
    lastAt:  timeOf(series?.lastObservedTime ?? event.lastTimestamp) ?? firstAt,
    count:   series?.count ?? event.count ?? 1,
  };
}

const isAttempt = ({ message }: TimelineEvent): boolean => message.startsWith('Scale-up: setting group');

/** An attempt that no success followed stays: it may be the only trace of a failure. */
function withoutConfirmedAttempts(events: TimelineEvent[]): TimelineEvent[] {
  const resizeOf = ({ resizes }: TimelineEvent) => JSON.stringify(resizes);
  const successes = groupBy(
    events.filter((event) => event.reason === 'ScaledUpGroup' && !isAttempt(event)),
    resizeOf,
  );
  const isConfirmed = (attempt: TimelineEvent) =>
    successes.get(resizeOf(attempt))?.some(({ lastAt }) => lastAt >= attempt.lastAt && lastAt - attempt.lastAt <= ATTEMPT_TO_SUCCESS);

  return events.filter((event) => !isAttempt(event) || !isConfirmed(event));
}

/** The autoscaler's events, newest first by last occurrence. */
export function buildTimeline(events: KubeEvent[]): TimelineEvent[] {
  const own = events.filter((event) => (event.source?.component || event.reportingComponent) === 'cluster-autoscaler');
  // Times are whole seconds. An event's name ends in its time in nanoseconds, as hex, which settles ties.
  const sequence = ({ id }: TimelineEvent) => id.slice(id.lastIndexOf('.'));

  return withoutConfirmedAttempts(own.map(toTimelineEvent)).sort((a, b) => b.lastAt - a.lastAt || (sequence(b) > sequence(a) ? 1 : -1));
}
