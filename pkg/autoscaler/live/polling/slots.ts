// Which request goes next. Clusters that hang must not hold up those that answer, so slow requests get only some slots.
import { ATTENTIONS } from './cadence';
import type { Need } from './query';

/** The dashboard keeps two of the browser's six connections. */
const SLOTS = 4;
const SLOW_SLOTS = { ofOpenViews: SLOTS - 1, ofOthers: 1 };

export interface Contender {
  need: Need;
  /** Its request takes suspiciously long, or did the last time. */
  slow: boolean;
}

const isOpen = ({ need }: Contender): boolean => need.attention === 'open';

/** Lower goes first. */
export const rankOf = ({ attention, secondary }: Need): number => 2 * ATTENTIONS.indexOf(attention) + Number(!!secondary);

/** An open view's request yields only if all slots are stuck, and never a bulky one, which would have to start over. */
function whoYields<T extends Contender>(slow: T[]): T | undefined {
  const newestFirst = [...slow].reverse();
  const isAllStuck = slow.length > SLOW_SLOTS.ofOpenViews;

  if (slow.length <= SLOW_SLOTS.ofOthers) {
    return undefined;
  }

  return newestFirst.find((other) => !isOpen(other)) ?? newestFirst.find(({ need }) => isAllStuck && !need.query.bulky);
}

/** No candidate would get a slot. */
export const isFull = (running: Contender[]): boolean => running.length >= SLOTS && !whoYields(running.filter(({ slow }) => slow));

/** Null where the candidate has to wait. */
export function findSlot<T extends Contender>(candidate: Contender, running: T[]): { takenFrom?: T } | null {
  const slow = running.filter((other) => other.slow);
  const slowSlots = isOpen(candidate) ? SLOW_SLOTS.ofOpenViews : SLOW_SLOTS.ofOthers;

  if (candidate.slow && slow.length >= slowSlots) {
    return null;
  }
  if (running.length < SLOTS) {
    return {};
  }
  const takenFrom = whoYields(slow);

  return takenFrom ? { takenFrom } : null;
}
