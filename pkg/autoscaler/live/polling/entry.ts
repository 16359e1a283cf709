import { shallowRef } from 'vue';
import type { Problem, Reading } from '../../domain/reading';
import { INTERVALS, nextDelay } from './cadence';
import type { Need } from './query';
import { rankOf } from './slots';

const AT_ONCE = -1;

/** One polled resource: what is known of it, who wants it, and how its last requests went. */
export class Entry {
  readonly reading = shallowRef<Reading<unknown>>({});
  /** The most attentive of its needs, or the last one. */
  need!: Need;
  slow = false;
  /** Of the last request that succeeded. */
  duration?: number;
  endedAt?: number;
  /** These two are kept and not worked out when asked, since each reply has the poller look at all entries. */
  dueAt = AT_ONCE;
  rank = 0;
  private needs: Need[] = [];
  private failures = 0;
  private problem?: Problem;
  private jitter = 0;

  get isWanted(): boolean {
    return this.needs.length > 0;
  }

  add(need: Need): void {
    this.setNeeds([...this.needs, need]);
  }

  remove(need: Need): void {
    this.setNeeds(this.needs.filter((other) => other !== need));
  }

  record(reading: Reading<unknown>): void {
    this.failures = reading.problem ? this.failures + 1 : 0;
    this.endedAt = performance.now();
    this.jitter = Math.random();
    this.show(reading);
  }

  /** Unlike a reply, this does not put off the next request. */
  show(reading: Reading<unknown>): void {
    this.problem = reading.problem;
    this.reading.value = reading;
    this.schedule();
  }

  makeDue(): void {
    this.endedAt = undefined;
    this.schedule();
  }

  forget(): void {
    this.makeDue();
    this.failures = 0;
    this.show({});
  }

  private setNeeds(needs: Need[]): void {
    this.needs = needs.sort((a, b) => rankOf(a) - rankOf(b));
    this.need = this.needs[0] ?? this.need;
    this.rank = rankOf(this.need);
    this.schedule();
  }

  private schedule(): void {
    const intervals = this.needs.map(({ attention, every }) => every ?? INTERVALS[attention]);
    const delay = nextDelay(Math.min(...intervals), this.failures, this.problem, this.jitter);

    this.dueAt = this.endedAt === undefined ? AT_ONCE : this.endedAt + delay;
  }
}
