import { computed, type ComputedRef, type Ref, ref, shallowReactive } from 'vue';
import type { Cluster, PauseControl } from '../domain/sources/source';
import type { Outcome } from '../rancher/commit';
import { t } from '../rancher/host';
import { needsOf } from './facts';
import { usePolling } from './shared';
import { autoscalingOf, isDiscovered } from './useAutoscaling';
import { outcomeText } from './wording';

export const STEPS = ['checking', 'waiting', 'working', 'done', 'failed'] as const;
const AT_ONCE = 4;

export interface BulkItem {
  cluster: Cluster;
  step: (typeof STEPS)[number];
  reason?: string;
}

export interface UseBulkSwitchReturn {
  items: ComputedRef<BulkItem[]>;
  running: Ref<boolean>;
  /** Acts on every cluster that is not done yet, so a second call retries the failures alone. */
  run(act: (cluster: Cluster, control: PauseControl) => Promise<Outcome>): Promise<void>;
}

/** Pauses or resumes several clusters, with a result for each. */
export function useBulkSwitch(clusters: Cluster[]): UseBulkSwitchReturn {
  const results = shallowReactive(new Map<string, Omit<BulkItem, 'cluster'>>());
  const running = ref(false);
  // The overview does not look for the Deployments of clusters that are off screen.
  const unknown = clusters.filter((cluster) => !autoscalingOf(cluster).pause.control);

  // One cluster is worth a close look in any case, for what its pause would not stop.
  usePolling(() => (clusters.length === 1 ? clusters : unknown).flatMap((cluster) => needsOf(autoscalingOf(cluster), 'open')));

  const items = computed(() => clusters.map((cluster): BulkItem => ({
    cluster,
    step: unknown.includes(cluster) && !isDiscovered(autoscalingOf(cluster)) ? 'checking' : 'waiting',
    ...results.get(cluster.id),
  })));

  async function actOn(cluster: Cluster, act: Parameters<UseBulkSwitchReturn['run']>[0]): Promise<void> {
    const { control, unavailable } = autoscalingOf(cluster).pause;

    results.set(cluster.id, { step: 'working' });
    const outcome = control && (await act(cluster, control));

    results.set(
      cluster.id,
      outcome?.result === 'saved'
        ? { step: 'done' }
        : { step: 'failed', reason: outcome ? outcomeText(outcome) : t(`noPause.${ unavailable ?? 'not-found' }`) },
    );
  }

  async function run(act: Parameters<UseBulkSwitchReturn['run']>[0]): Promise<void> {
    const queue = clusters.filter(({ id }) => results.get(id)?.step !== 'done');

    running.value = true;
    await Promise.all(
      Array.from({ length: AT_ONCE }, async() => {
        for (let next = queue.shift(); next; next = queue.shift()) {
          await actOn(next, act);
        }
      }),
    );
    running.value = false;
  }

  return { items, running, run };
}
