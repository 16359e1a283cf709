// The mechanism of polling. When a request is due is up to `cadence.ts`, and whether it gets a slot to `slots.ts`.
import { cached, minBy, partition } from '../../domain/collections';
import { SECOND } from '../../domain/kube/duration';
import type { Problem, Reading } from '../../domain/reading';
import { patienceFor, RARELY } from './cadence';
import { Entry } from './entry';
import type { Need, Query } from './query';
import { findSlot, isFull } from './slots';

type Stop = () => void;

interface Environment {
  document: Pick<Document, 'hidden' | 'addEventListener' | 'removeEventListener'>;
  window: Pick<Window, 'addEventListener' | 'removeEventListener'>;
  serverNow(clusterId?: string): number;
  problemOf(error: unknown): Problem;
}

const REMEMBERED_DURATIONS = 15;
const BETWEEN_VIEWS = 5 * SECOND;

/** Within a rank, what has never been read goes first, and then what has been due longest. */
const mostUrgentFirst = (a: Entry, b: Entry): number => a.rank - b.rank || a.dueAt - b.dueAt;

/** Polls what is needed, the most urgent first, and nothing while the window is hidden. */
export class Poller {
  private readonly environment: Environment;
  private readonly entries = new Map<string, Entry>();
  private readonly wanted = new Set<Entry>();
  private readonly running = new Map<Entry, AbortController>();
  /** Of the bulky entries that nobody wants. */
  private readonly releasedAt = new Map<Entry, number>();
  private timer?: ReturnType<typeof setTimeout>;
  private recentDurations: number[] = [];
  private isQueued = false;

  constructor(environment: Environment) {
    this.environment = environment;
  }

  /** Reactive. Reading does not make a request. */
  read<T>(query: Query<T>): Reading<T> {
    return this.entryOf(query).reading.value as Reading<T>;
  }

  /** Polls until the returned function is called. */
  subscribe(need: Need): Stop {
    const entry = this.entryOf(need.query);

    entry.add(need);
    this.want(entry);

    return () => {
      entry.remove(need);
      if (!entry.isWanted) {
        this.release(entry);
      }
      this.queue();
    };
  }

  /** Reads at once and out of turn, for a decision that must rest on fresh data. Never rejects. */
  async fetch<T>(query: Query<T>, signal = new AbortController().signal): Promise<Reading<T>> {
    const entry = this.entryOf(query);
    const reading = await this.readOnce(query, signal);

    if (!signal.aborted) {
      this.abort(entry);
      entry.record(reading);
      this.queue();
    }

    return reading;
  }

  /** Takes in what a write has read back. A reply that is still under way is older, and is dropped. */
  update<T>(query: Query<T>, change: (value: T | undefined) => T | undefined): void {
    const entry = this.entryOf(query);
    const value = change(this.read(query).value);

    if (value !== undefined) {
      this.abort(entry);
      entry.show({ value, readAt: this.environment.serverNow(query.clock) });
      this.queue();
    }
  }

  /** Makes everything that is selected due at once. */
  refresh(selects: (key: string, reading: Reading<unknown>) => boolean): void {
    for (const [key, entry] of this.entries) {
      if (selects(key, entry.reading.value)) {
        entry.makeDue();
      }
    }
    this.queue();
  }

  private entryOf({ key }: Pick<Query<unknown>, 'key'>): Entry {
    return cached(this.entries, key, () => new Entry());
  }

  private want(entry: Entry): void {
    this.wanted.add(entry);
    this.releasedAt.delete(entry);
    this.environment.document.addEventListener('visibilitychange', this.queue);
    this.environment.window.addEventListener('online', this.retryFailed);
    this.queue();
  }

  private release(entry: Entry): void {
    this.wanted.delete(entry);
    this.abort(entry);
    if (entry.need.query.bulky) {
      this.releasedAt.set(entry, performance.now());
    }
    if (!this.wanted.size) {
      this.environment.document.removeEventListener('visibilitychange', this.queue);
      this.environment.window.removeEventListener('online', this.retryFailed);
    }
  }

  private abort(entry: Entry): void {
    this.running.get(entry)?.abort();
    this.running.delete(entry);
  }

  private readonly retryFailed = (): void => this.refresh((_key, { problem }) => !!problem);

  /** A whole page subscribes within one tick, and has to be seen whole before the most urgent is chosen. */
  private readonly queue = (): void => {
    if (!this.isQueued) {
      this.isQueued = true;
      Promise.resolve().then(() => this.startDue());
    }
  };

  private startDue(): void {
    const now = performance.now();
    const wanted = this.environment.document.hidden ? [] : [...this.wanted];
    const idle = wanted.filter((entry) => !this.running.has(entry));
    const [due, later] = partition(idle, ({ dueAt }) => dueAt <= now);
    const next = minBy(later, ({ dueAt }) => dueAt);

    this.isQueued = false;
    this.startWhileThereIsRoom(due.sort(mostUrgentFirst));
    clearTimeout(this.timer);
    this.timer = next && setTimeout(this.queue, Math.ceil(next.dueAt - now));
    this.forgetBulky(now);
    if (!this.wanted.size) {
      this.forgetOld(now);
    }
  }

  private startWhileThereIsRoom(entries: Entry[]): void {
    for (const entry of entries) {
      const running = [...this.running.keys()];
      const slot = findSlot(entry, running);

      if (slot?.takenFrom) {
        this.abort(slot.takenFrom);
      }
      if (slot) {
        this.run(entry);
      } else if (isFull(running)) {
        return;
      }
    }
  }

  private async run(entry: Entry): Promise<void> {
    const controller = new AbortController();
    const startedAt = performance.now();
    const impatience = setTimeout(() => {
      entry.slow = true;
      this.queue();
    }, patienceFor(this.recentDurations, entry.duration));

    controller.signal.addEventListener('abort', () => clearTimeout(impatience));
    this.running.set(entry, controller);
    const reading = await this.readOnce(entry.need.query, controller.signal);

    if (!controller.signal.aborted) {
      this.abort(entry);
      this.notePace(entry, reading, performance.now() - startedAt);
      entry.record(reading);
      this.queue();
    }
  }

  /** Reads without keeping the result. A failure has the last good value beside it. */
  async readOnce<T>(query: Query<T>, signal = new AbortController().signal): Promise<Reading<T>> {
    const { serverNow, problemOf } = this.environment;

    try {
      const value = await query.load(signal, this.read(query).value);

      return { value, readAt: serverNow(query.clock) };
    } catch (error) {
      const failedAt = serverNow(query.clock);

      return { failingSince: failedAt, ...this.read(query), problem: problemOf(error), failedAt };
    }
  }

  private notePace(entry: Entry, { problem }: Reading<unknown>, duration: number): void {
    if (!problem) {
      entry.duration = duration;
      this.recentDurations = [...this.recentDurations, duration].slice(-REMEMBERED_DURATIONS);
    }
    entry.slow = duration > patienceFor(this.recentDurations, entry.duration);
  }

  /** Not at once, since the next view may want the same. */
  private forgetBulky(now: number): void {
    for (const [entry, at] of this.releasedAt) {
      if (!this.wanted.size || now - at > BETWEEN_VIEWS) {
        entry.forget();
        this.releasedAt.delete(entry);
      }
    }
  }

  private forgetOld(now: number): void {
    const old = [...this.entries.values()].filter(({ endedAt = now }) => now - endedAt > RARELY);

    old.forEach((entry) => entry.forget());
  }
}
