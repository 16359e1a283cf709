import { type ShallowRef, shallowRef } from 'vue';
import { cached } from '../domain/collections';
import type { Problem, Reading } from '../domain/reading';
import { type Attention, ATTENTIONS, INTERVALS, nextDelay, patienceFor, RARELY } from './cadence';

export interface Query<T> {
  /** Equal keys share one request and one reading. */
  key: string;
  load(signal: AbortSignal, previous: T | undefined): Promise<T>;
  /** Too large to keep once nobody looks. */
  bulky?: boolean;
}

export interface Need<T = unknown> {
  query: Query<T>;
  attention: Attention;
  /** In place of the attention's usual interval. */
  every?: number;
  /** Goes after the others of its attention. */
  secondary?: boolean;
}

interface Entry {
  reading: ShallowRef<Reading<unknown>>;
  needs: Set<Need>;
  /** The most attentive of the needs, and the shortest of their intervals. */
  top?: Need;
  interval: number;
  endedAt?: number;
  jitter: number;
  failures: number;
  /** Of the last request that succeeded. */
  duration?: number;
  /** Its request took suspiciously long, this time or the last. */
  slow: boolean;
}

type Stop = () => void;

interface Environment {
  document: Pick<Document, 'hidden' | 'addEventListener' | 'removeEventListener'>;
  window: Pick<Window, 'addEventListener' | 'removeEventListener'>;
  serverNow(): number;
  problemOf(error: unknown): Problem;
}

const MAX_IN_FLIGHT = 4;
/** How many of those slots slow requests may take. */
const MAX_SLOW = { open: MAX_IN_FLIGHT - 1, other: 1 };
const REMEMBERED_DURATIONS = 15;

const rankOf = ({ attention, secondary }: Need): number => 2 * ATTENTIONS.indexOf(attention) + Number(!!secondary);

/** Polls what is needed, the most urgent first, with at most four requests in flight and none while the window is hidden. */
export class Poller {
  private readonly environment: Environment;
  private readonly entries = new Map<string, Entry>();
  private readonly wanted = new Set<Entry>();
  private readonly running = new Map<Entry, Stop>();
  private timer?: ReturnType<typeof setTimeout>;
  private recentDurations: number[] = [];
  private isQueued = false;

  constructor(environment: Environment) {
    this.environment = environment;
  }

  /** Reactive. Reading does not make a request. */
  read<T>({ key }: Query<T>): Reading<T> {
    return this.entry(key).reading.value as Reading<T>;
  }

  /** Polls until the returned function is called. */
  subscribe(need: Need): Stop {
    const entry = this.entry(need.query.key);

    entry.needs.add(need);
    this.needsChanged(entry);

    return () => {
      entry.needs.delete(need);
      this.needsChanged(entry);
      if (!entry.top && need.query.bulky) {
        this.forget(entry);
      }
    };
  }

  /** Takes in what a write has read back. A reply that is still under way is older, and is dropped. */
  update<T>({ key }: Query<T>, change: (value: T | undefined) => T | undefined): void {
    const entry = this.entry(key);
    const value = change(entry.reading.value.value as T | undefined);

    if (value !== undefined) {
      this.running.get(entry)?.();
      entry.reading.value = { value, readAt: this.environment.serverNow() };
      this.queue();
    }
  }

  /** Makes everything that is selected due at once. */
  refresh(selects: (key: string, reading: Reading<unknown>) => boolean): void {
    this.entries.forEach((entry, key) => {
      if (selects(key, entry.reading.value)) {
        entry.endedAt = undefined;
      }
    });
    this.queue();
  }

  private entry(key: string): Entry {
    return cached(this.entries, key, () => ({
      reading:  shallowRef({}),
      needs:    new Set(),
      interval: 0,
      jitter:   0,
      failures: 0,
      slow:     false,
    }));
  }

  private forget(entry: Entry): void {
    Object.assign(entry, { endedAt: undefined, failures: 0 }).reading.value = {};
  }

  private needsChanged(entry: Entry): void {
    const needs = [...entry.needs].sort((a, b) => rankOf(a) - rankOf(b));
    const { document, window } = this.environment;

    entry.top = needs[0];
    entry.interval = Math.min(...needs.map(({ attention, every }) => every ?? INTERVALS[attention]));
    this.wanted[entry.top ? 'add' : 'delete'](entry);
    if (!entry.top) {
      this.running.get(entry)?.();
    }

    const listen = this.wanted.size ? 'addEventListener' : 'removeEventListener';

    document[listen]('visibilitychange', this.queue);
    window[listen]('online', this.retryFailed);
    this.queue();
  }

  private readonly retryFailed = (): void => this.refresh((_key, { problem }) => !!problem);

  /** A whole page subscribes within one tick, and has to be seen whole before the most urgent is chosen. */
  private readonly queue = (): void => {
    if (!this.isQueued) {
      this.isQueued = true;
      Promise.resolve().then(() => this.startDue());
    }
  };

  private dueAt({ endedAt, interval, failures, reading, jitter }: Entry): number {
    return endedAt === undefined ? -1 : endedAt + nextDelay(interval, failures, reading.value.problem, jitter);
  }

  private startDue(): void {
    const now = performance.now();
    const idle = this.environment.document.hidden
      ? []
      : [...this.wanted].filter((entry) => !this.running.has(entry)).map((entry) => ({ entry, at: this.dueAt(entry) }));
    const urgency = ({ entry, at }: (typeof idle)[number]) => (entry.top ? rankOf(entry.top) : 0) * 2 + (at < 0 ? 0 : 1);
    const due = idle.filter(({ at }) => at <= now).sort((a, b) => urgency(a) - urgency(b) || a.at - b.at);
    const next = idle.reduce((soonest, { at }) => (at > now ? Math.min(soonest, at) : soonest), Infinity);

    this.isQueued = false;
    for (const { entry } of due) {
      if (this.makeRoomFor(entry)) {
        this.run(entry);
      }
    }
    clearTimeout(this.timer);
    this.timer = next === Infinity ? undefined : setTimeout(this.queue, Math.ceil(next - now));
    if (!this.wanted.size) {
      this.dropOld(now);
    }
  }

  /** Clusters that hang must not hold up those that answer, so slow requests get only some of the slots. */
  private makeRoomFor(entry: Entry): boolean {
    const isOpen = ({ top }: Entry) => top?.attention === 'open';
    const slow = [...this.running.keys()].filter((other) => other.slow).reverse();

    if (entry.slow && slow.length >= MAX_SLOW[isOpen(entry) ? 'open' : 'other']) {
      return false;
    }
    if (this.running.size === MAX_IN_FLIGHT && slow.length > MAX_SLOW.other) {
      // An open view's request yields only if all slots are stuck, and never a bulky one, which would have to start over.
      const yielding = slow.find((other) => !isOpen(other)) ?? slow.find(({ top }) => slow.length > MAX_SLOW.open && !top?.query.bulky);

      if (yielding) {
        this.running.get(yielding)?.();
      }
    }

    return this.running.size < MAX_IN_FLIGHT;
  }

  private async run(entry: Entry): Promise<void> {
    const { serverNow, problemOf } = this.environment;
    const controller = new AbortController();
    const startedAt = performance.now();
    const patience = patienceFor(this.recentDurations, entry.duration);
    const impatience = setTimeout(() => {
      entry.slow = true;
      this.queue();
    }, patience);
    const stop = () => {
      clearTimeout(impatience);
      controller.abort();
      this.running.delete(entry);
    };

    this.running.set(entry, stop);
    const reading = await entry.top?.query.load(controller.signal, entry.reading.value.value).then(
      (value) => ({ value, readAt: serverNow() }),
      (error) => ({
        ...entry.reading.value,
        problem:      problemOf(error),
        failedAt:     serverNow(),
        failingSince: entry.reading.value.failingSince ?? serverNow(),
      }),
    );

    if (reading && !controller.signal.aborted) {
      stop();
      this.record(entry, reading, performance.now() - startedAt);
      this.queue();
    }
  }

  private record(entry: Entry, reading: Reading<unknown>, duration: number): void {
    if (!reading.problem) {
      entry.duration = duration;
      this.recentDurations = [...this.recentDurations.slice(1 - REMEMBERED_DURATIONS), duration];
    }
    entry.slow = duration > patienceFor(this.recentDurations, entry.duration);
    entry.failures = reading.problem ? entry.failures + 1 : 0;
    entry.endedAt = performance.now();
    entry.jitter = Math.random();
    entry.reading.value = reading;
  }

  private dropOld(now: number): void {
    this.entries.forEach((entry) => entry.endedAt !== undefined && now - entry.endedAt > RARELY && this.forget(entry));
  }
}
