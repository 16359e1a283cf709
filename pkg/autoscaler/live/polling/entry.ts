import { shallowRef } from 'vue';
import type { Reading } from '../../domain/reading';
import { INTERVALS, nextDelay } from './cadence';
import type { Need } from './query';
import { rankOf } from './slots';

/** One polled resource: what is known of it, who wants it, and how its last requests went. */
export class Entry {
  readonly reading = shallowRef<Reading<unknown>>({});
  /** The most attentive of its needs, or the last one. */
  need!: Need;
  slow = false;
  /** Of the last request that succeeded. */
  duration?: number;
  endedAt?: number;
  private needs: Need[] = [];
  private failures = 0;
  private jitter = 0;

  get isWanted(): boolean {
    return this.needs.length > 0;
  }

  get dueAt(): number {
    const intervals = this.needs.map(({ attention, every }) => every ?? INTERVALS[attention]);
    const delay = nextDelay(Math.min(...intervals), this.failures, this.reading.value.problem, this.jitter);

    return this.endedAt === undefined ? -1 : this.endedAt + delay;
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
    this.reading.value = reading;
  }

  forget(): void {
    this.endedAt = undefined;
    this.failures = 0;
    this.reading.value = {};
  }

  private setNeeds(needs: Need[]): void {
    this.needs = needs.sort((a, b) => rankOf(a) - rankOf(b));
    this.need = this.needs[0] ?? this.need;
  }
}
