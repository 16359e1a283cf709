import { uniqueBy } from '../collections';
import type { ObjectRef } from '../kube/objects';
import type { Message } from '../message';
import type { ListName } from '../model/snapshot';

export const REFUSALS = [
  'cordoned', 'taint', 'label', 'claim-missing', 'claim-unbound', 'claim-in-use', 'volume-elsewhere',
  'pod-slots', 'resource', 'host-port', 'volume-limit', 'topology-label', 'spread', 'affinity', 'anti-affinity', 'shunned',
  'undeclared',
] as const;

/** Why a node does not take a pod. */
export interface Refusal extends Message<(typeof REFUSALS)[number]> {
  /** The other pod or the claim that is involved. */
  object?: ObjectRef;
}

export const DOUBTS = [
  'unread', 'pods-unread', 'resource-claims', 'other-scheduler', 'static-volumes',
  'priority-class', 'unsimulated-refusal', 'no-pool', 'no-template', 'gpus-awaited', 'expander', 'disagrees', 'too-large', 'no-rest',
  'halted',
] as const;

/** Why a simulation cannot say yes. */
export type Doubt = Message<(typeof DOUBTS)[number]>;

export const unread = (list: ListName | 'priorityExpander'): Doubt => ({ code: 'unread', values: { list } });

export const PODS_UNREAD: Doubt = { code: 'pods-unread' };

export const GPUS_AWAITED: Doubt = { code: 'gpus-awaited' };

export const distinctDoubts = (doubts: Doubt[]): Doubt[] => uniqueBy(doubts, (doubt) => JSON.stringify(doubt));
