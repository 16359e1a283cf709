// Which request goes next. Clusters that hang must not hold up those that answer, so slow requests get only some slots.
import type { Attention } from './cadence';
import type { Need } from './query';

/** The dashboard keeps two of the browser's six connections. */
const SLOTS = 4;
const SLOW_SLOTS = { ofOpenViews: SLOTS - 1, ofOthers: 1 };
const RANKS: Record<Attention, [primary: number, secondary: number]> = { open: [0, 1], visible: [2, 4], background: [3, 5] };

export interface Contender {
  need: Need;
  /** Its request takes suspiciously long, or did the last time. */
  slow: boolean;
}

const isOpen = ({ need }: Contender): boolean => need.attention === 'open';

/** Lower goes first: all that an open view needs, then the state of every row, and then the rows' details. */
export function rankOf({ attention, secondary }: Need): number {
  const [first, second] = RANKS[attention];

  return secondary ? second : first;
}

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
