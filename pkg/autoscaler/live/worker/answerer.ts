// The worker's side: it keeps one cluster's lists, and works nothing out twice.
import { cached, isEqual } from '../../domain/collections';
import { type Simulation, simulationOf, situationOf } from '../../domain/forecast';
import { MINUTE } from '../../domain/kube/duration';
import type { KubeObject } from '../../domain/kube/objects';
import { messageOf } from '../../domain/message';
import type { ListName, Lists, Snapshot } from '../../domain/model/snapshot';
import { type Autoscaling, describeSnapshot } from '../../domain/state/describe';
import { ANSWERS } from './answers';
import { type Ask, keyInList, type ListChange, type Reply, type Topic } from './protocol';

/** Only ages depend on the time, and the shortest that matters is minutes long. */
const TIME_STEP = MINUTE;

/** All that a simulation reads beside the lists. A report that merely repeats itself changes nothing. */
function fingerprintOf({ pools, behaviour, report }: Autoscaling, snapshot: Snapshot): string {
  const { recordedAt, onlyWaitingPods, withoutSamplePods, priorityExpander, reads } = snapshot;
  const withoutDocuments = pools.map((pool) => ({ ...pool, address: !!pool.address, machineGroup: null }));
  const gaps = Object.entries(reads ?? {}).map(([name, { cutAt }]) => [name, cutAt]);
  const time = Math.floor(Date.parse(recordedAt) / TIME_STEP);

  return JSON.stringify([
    withoutDocuments,
    behaviour,
    report?.health.status,
    onlyWaitingPods,
    withoutSamplePods,
    priorityExpander,
    gaps,
    time,
  ]);
}

export class Answerer {
  private readonly objects = new Map<ListName, Map<string, KubeObject>>();
  private lists: Lists | null = null;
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
      [this.lists, this.current] = [null, null];
    }
  }

  private answer({ topic, detail, rest, knownId }: Ask): Reply {
    this.lists ??= Object.fromEntries([...this.objects].map(([list, objects]) => [list, [...objects.values()]]));
    const snapshot = { ...rest, ...this.lists };
    const autoscaling = describeSnapshot(snapshot);
    const simulation = this.simulationFor(autoscaling, snapshot);
    let last = this.answers.get(topic);

    // A diagnosis also reads what no simulation does.
    if (!last || topic === 'diagnosis' || !isEqual(last.detail, detail)) {
      const answer = ANSWERS[topic]({ autoscaling, snapshot, simulation }, detail as never);
      const isSame = isEqual([last?.detail, last?.answer], [detail, answer]);

      last = { detail, answer, id: (isSame && last?.id) || ++this.lastId };
      this.answers.set(topic, last);
    }

    return last.id === knownId ? { id: last.id } : { id: last.id, answer: last.answer };
  }

  private simulationFor(autoscaling: Autoscaling, snapshot: Snapshot): Simulation {
    const fingerprint = fingerprintOf(autoscaling, snapshot);

    if (this.current?.fingerprint !== fingerprint) {
      this.answers.clear();
      this.current = { fingerprint, simulation: simulationOf(situationOf(autoscaling, snapshot)) };
    }

    return this.current.simulation;
  }
}
