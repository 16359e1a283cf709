// What the topics of the Capacity view rest on.
import { computed, type ComputedRef, inject, type InjectionKey, provide, type ShallowRef } from 'vue';
import { hasAllPods } from '../../domain/model/snapshot';
import { useAllPods, type UseAllPodsReturn } from '../../live/reads/useAllPods';
import type { DetailOf, Topic } from '../../live/worker/protocol';
import { type Answered, useAnswer } from '../../live/worker/useAnswer';
import { useTab } from '../tab/useTab';

interface Capacity extends UseAllPodsReturn {
  /** All pods and nodes are there, without which nothing is asked. */
  isWhole: ComputedRef<boolean>;
}

const CAPACITY_VIEW: InjectionKey<Capacity> = Symbol('capacity');

export function provideCapacity(): Capacity {
  const { cluster, snapshot, active } = useTab();
  const pods = useAllPods(() => cluster.value, active, ['daemonSets', 'horizontalPodAutoscalers']);
  const capacity = { ...pods, isWhole: computed(() => pods.isAnswered.value && !!snapshot.value.nodes && hasAllPods(snapshot.value)) };

  provide(CAPACITY_VIEW, capacity);

  return capacity;
}

/** The worker's answer about the tab's cluster. Nothing is asked while `detail` is undefined. */
export function useCapacityAnswer<T extends Topic>(topic: T, detail: () => DetailOf<T> | undefined): ShallowRef<Answered<T>> {
  const { cluster, autoscaling, snapshot } = useTab();
  const { isWhole } = inject(CAPACITY_VIEW) as Capacity;

  return useAnswer(cluster.value, topic, () => {
    const asked = isWhole.value ? detail() : undefined;

    return asked === undefined ? null : { autoscaling: autoscaling.value, snapshot: snapshot.value, detail: asked };
  });
}
