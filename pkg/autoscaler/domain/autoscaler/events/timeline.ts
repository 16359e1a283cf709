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
const isSuccess = (event: TimelineEvent): boolean => event.reason === 'ScaledUpGroup' && !isAttempt(event);

/** Takes events newest first. An attempt that no success followed stays: it may be the only trace of a failure. */
function withoutConfirmedAttempts(events: TimelineEvent[]): TimelineEvent[] {
  const nextSuccessAt = new Map<string, number>();
  const kept: TimelineEvent[] = [];

  for (const event of events) {
    const resize = JSON.stringify(event.resizes);
    const untilSuccess = (nextSuccessAt.get(resize) ?? Infinity) - event.lastAt;

    if (isSuccess(event)) {
      nextSuccessAt.set(resize, event.lastAt);
    }
    if (!isAttempt(event) || untilSuccess > ATTEMPT_TO_SUCCESS) {
      kept.push(event);
    }
  }

  return kept;
}

/** An event's name ends in its time in nanoseconds, as hex. */
const sequenceOf = ({ id }: TimelineEvent): string => id.slice(id.lastIndexOf('.'));

/** Times are whole seconds. Within one, an attempt is older than its outcome, and the names settle the rest. */
const newestFirst = (a: TimelineEvent, b: TimelineEvent): number =>
  b.lastAt - a.lastAt ||
  Number(isAttempt(a)) - Number(isAttempt(b)) ||
  (sequenceOf(b) > sequenceOf(a) ? 1 : -1);

/** The autoscaler's events, newest first by last occurrence. */
export function buildTimeline(events: KubeEvent[]): TimelineEvent[] {
  const own = events.filter((event) => (event.source?.component || event.reportingComponent) === 'cluster-autoscaler');

  return withoutConfirmedAttempts(own.map(toTimelineEvent).sort(newestFirst));
}
