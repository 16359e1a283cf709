import type { KubeEvent } from '../../kube/objects';
import { type Cause, parseCauses } from './causes';

export interface Resize {
  group: string;
  /** Old autoscalers do not say. */
  from: number | null;
  to: number;
}

export interface ParsedEvent {
  message: string;
  causes: Cause[];
  resizes: Resize[];
  /** The groups and the node that the event is about, where it names them. */
  groups: string[];
  node: string | null;
}

const BURST_PREFIX = /^\(combined from similar events\): /;
const NOT_TRIGGERED = /^pod didn't trigger scale-up(?: \([^)]*\))?:?(.*)$/is;
const TRIGGERED = /\{(\S+) (\d+)->(\d+) \(max: \d+\)\}/g;
const SCALED_UP = /^Scale-up: (?:setting group (\S+) size to|group (\S+) size set to) (\d+)(?: instead of (\d+))?/;
const FAILED_GROUP = /(?:for|to) group (\S+?):?(?: |$)/;
const REMOVED_NODE = /^Scale-down: (?:removing )?(?:empty )?node "?([^\s",]+)/;

function parseResizes(message: string): Resize[] {
  const [, attempted, done, to, from] = SCALED_UP.exec(message) ?? [];

  if (to) {
    return [{ group: attempted ?? done, from: from ? Number(from) : null, to: Number(to) }];
  }

  return [...message.matchAll(TRIGGERED)].map((match) => ({ group: match[1], from: Number(match[2]), to: Number(match[3]) }));
}

export function parseEvent(event: Partial<KubeEvent>): ParsedEvent {
  const message = (event.message ?? '').trim().replace(BURST_PREFIX, '');
  const resizes = parseResizes(message);

  return {
    message,
    resizes,
    causes: parseCauses(NOT_TRIGGERED.exec(message)?.[1] ?? ''),
    groups: resizes.length ? resizes.map(({ group }) => group) : FAILED_GROUP.exec(message)?.slice(1) ?? [],
    node:   event.involvedObject?.kind === 'Node' ? event.involvedObject.name : REMOVED_NODE.exec(message)?.[1] ?? null,
  };
}
