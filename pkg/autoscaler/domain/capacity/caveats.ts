import type { Message } from '../message';

export const CAVEATS = [
  'no-pods',
  'too-many',
  'eager-volumes',
  'hpas-unread',
  'nothing-lost',
  'bare-pods',
  'stops-autoscaler',
  'unlocated',
  'added-pool',
] as const;

/** What a what-if had to leave out or assume. */
export type Caveat = Message<(typeof CAVEATS)[number]>;

const LEFT_OUT: Caveat['code'][] = ['no-pods', 'too-many', 'hpas-unread', 'nothing-lost', 'unlocated'];

export const leavesSomethingOut = ({ code }: Caveat): boolean => LEFT_OUT.includes(code);
