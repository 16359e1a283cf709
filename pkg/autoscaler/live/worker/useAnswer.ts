import { onScopeDispose, shallowRef, type ShallowRef, watch } from 'vue';
import { cached } from '../../domain/collections';
import type { Cluster } from '../../domain/model/cluster';
import type { Snapshot } from '../../domain/model/snapshot';
import { briefOf } from '../../domain/state/brief';
import type { Autoscaling } from '../../domain/state/describe';
import { keyOf } from '../polling/thePoller';
import type { AnswerTo, DetailOf, Reply, Topic } from './protocol';
import { type Inquiry, Simulator } from './simulator';

export interface Answered<T extends Topic> {
  /** Null until there is one, and after an error. It may be for an earlier `detail`. */
  answer: AnswerTo<T> | null;
  detail?: DetailOf<T>;
  error?: string;
}

export interface Asking<T extends Topic> {
  autoscaling: Autoscaling;
  snapshot: Snapshot;
  detail: DetailOf<T>;
}

/** One worker for each cluster, for as long as anyone asks about it. */
const inUse = new Map<string, { simulator: Simulator; users: number }>();

function useSimulator(cluster: Cluster): Simulator {
  const key = keyOf(cluster, 'simulator');
  const shared = cached(inUse, key, () => ({ simulator: new Simulator(), users: 0 }));

  shared.users++;
  onScopeDispose(() => {
    if (!--shared.users) {
      shared.simulator.stop();
      inUse.delete(key);
    }
  });

  return shared.simulator;
}

/** The worker's answer, asked for again whenever `asking` changes. Nothing is asked while that is null. */
export function useAnswer<T extends Topic>(cluster: Cluster, topic: T, asking: () => Asking<T> | null): ShallowRef<Answered<T>> {
  const simulator = useSimulator(cluster);
  const answered = shallowRef<Answered<T>>({ answer: null });
  let knownId: number | undefined;

  function take(reply: Reply, detail: DetailOf<T>): void {
    knownId = 'error' in reply ? undefined : reply.id;
    if ('error' in reply) {
      answered.value = { answer: null, detail, error: reply.error };
    } else if ('answer' in reply) {
      answered.value = { answer: reply.answer as AnswerTo<T>, detail };
    }
  }

  function inquiryOf({ autoscaling, snapshot, detail }: Asking<T>): Inquiry {
    return { topic, detail, snapshot, knownId, brief: briefOf(autoscaling, snapshot), onReply: (reply) => take(reply, detail) };
  }

  watch(asking, (asked) => asked && simulator.ask(answered, () => inquiryOf(asked)), { immediate: true });
  onScopeDispose(() => simulator.forget(answered));

  return answered;
}
