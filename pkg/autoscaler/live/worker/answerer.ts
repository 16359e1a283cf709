// The worker's side: it keeps one cluster's lists, and works nothing out twice.
import { cached, isEqual } from '../../domain/collections';
import { type Simulation, simulationOf } from '../../domain/forecast';
import { MINUTE } from '../../domain/kube/duration';
import type { KubeObject } from '../../domain/kube/objects';
import { messageOf } from '../../domain/message';
import type { ListName } from '../../domain/model/snapshot';
import { ANSWERS } from './answers';
import { type Ask, keyInList, type ListChange, type Reply, type Topic } from './protocol';

/** Only ages depend on the time, and the shortest that matters is minutes long. */
const TIME_STEP = MINUTE;

/** A poll that brings nothing new changes nothing here. */
function fingerprintOf({ brief, rest: { recordedAt, ...rest } }: Ask): string {
  return JSON.stringify([brief, rest, Math.floor(Date.parse(recordedAt) / TIME_STEP)]);
}

export class Answerer {
  private readonly objects = new Map<ListName, Map<string, KubeObject>>();
  private current: { fingerprint: string; simulation: Simulation } | null = null;
  /** The last answer on each topic, for the current simulation. */
  private readonly answers = new Map<Topic, { id: number; detail: unknown; answer: unknown }>();
  private lastId = 0;

  /** Replies to a question, and not to a change. */
  receive(message: ListChange | Ask): Reply | undefined {
    if ('list' in message) {
      this.change(message);

      return undefined;
    }
    try {
      return this.answer(message);
    } catch (error) {
      // It may have been left half changed.
      this.current = null;

      return { error: messageOf(error) };
    }
  }

  private change({ list, put, drop }: ListChange): void {
    const isNew = !this.objects.has(list);
    const objects = cached(this.objects, list, () => new Map<string, KubeObject>());
    const changed = put?.filter((object) => !isEqual(object, objects.get(keyInList(object))));

    drop.forEach((key) => objects.delete(key));
    changed?.forEach((object) => objects.set(keyInList(object), object));
    if (!put) {
      this.objects.delete(list);
    }
    if (isNew || !changed || changed.length || drop.length) {
      this.current = null;
    }
  }

  private answer(ask: Ask): Reply {
    const { topic, detail, knownId } = ask;
    const simulation = this.simulationFor(ask);
    let last = this.answers.get(topic);

    if (!last || !isEqual(last.detail, detail)) {
      last = { detail, id: ++this.lastId, answer: ANSWERS[topic](simulation, detail as never) };
      this.answers.set(topic, last);
    }

    return last.id === knownId ? { id: last.id } : { id: last.id, answer: last.answer };
  }

  private simulationFor(ask: Ask): Simulation {
    const fingerprint = fingerprintOf(ask);

    if (this.current?.fingerprint !== fingerprint) {
      const lists = Object.fromEntries([...this.objects].map(([list, objects]) => [list, [...objects.values()]]));

      this.answers.clear();
      this.current = { fingerprint, simulation: simulationOf(ask.brief, { ...ask.rest, ...lists }) };
    }

    return this.current.simulation;
  }
}
