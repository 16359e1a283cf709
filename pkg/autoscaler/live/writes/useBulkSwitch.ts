import { computed, type ComputedRef, onScopeDispose, type Ref, ref, shallowReactive } from 'vue';
import type { Cluster } from '../../domain/model/cluster';
import { driftOnSwitch, reasonToSkip, type Skip, type SwitchAction } from '../../domain/scaling/pausing';
import type { Drift } from '../../domain/scaling/plan';
import { isAchieved, type Outcome } from '../../rancher/api/commit';
import { autoscalingOf, readAfresh } from '../reads/useAutoscaling';
import { outcomeText, say } from '../wording';
import { switchAutoscaler, type Switching } from './writes';

export const STEPS = ['checking', 'waiting', 'working', 'done', 'skipped', 'failed'] as const;
const AT_ONCE = 4;

interface Result {
  step: (typeof STEPS)[number];
  reason?: string;
}

export interface BulkItem extends Result {
  cluster: Cluster;
  /** What the write would do to its machines. It is made only once the user has accepted that. */
  drift: Drift[];
}

type Why = Omit<Switching, 'action' | 'accepts'>;

export interface UseBulkSwitchReturn {
  items: ComputedRef<BulkItem[]>;
  running: Ref<boolean>;
  /** Acts on every cluster that is waiting or has failed, so a second call retries the failures alone. */
  run(why: Why, isAccepted: (item: BulkItem) => boolean): Promise<void>;
}

async function inTurns<T>(items: T[], act: (item: T) => Promise<void>): Promise<void> {
  const queue = items.values();
  const work = async() => {
    for (const item of queue) {
      await act(item);
    }
  };

  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

export const isOutstanding = ({ step }: Pick<BulkItem, 'step'>): boolean => step === 'waiting' || step === 'failed';

const skipped = (skip: Skip): Result => ({ step: 'skipped', reason: say('noPause', skip) });

/** Finds out about each cluster, then pauses or resumes those that can be, with a result for each. */
export function useBulkSwitch(clusters: Cluster[], action: SwitchAction): UseBulkSwitchReturn {
  const checked = shallowReactive(new Set<Cluster>());
  const results = shallowReactive(new Map<Cluster, Result>());
  const running = ref(false);
  const closed = new AbortController();

  function itemOf(cluster: Cluster): BulkItem {
    const autoscaling = autoscalingOf(cluster);
    const skip = reasonToSkip(autoscaling, action);
    const outlook: Result = skip ? skipped(skip) : { step: 'waiting' };
    const result = checked.has(cluster) ? results.get(cluster) ?? outlook : { step: 'checking' as const };

    return { cluster, ...result, drift: isOutstanding(result) ? driftOnSwitch(autoscaling) : [] };
  }

  function resultOf(cluster: Cluster, outcome: Outcome): Result {
    const skip = outcome.result === 'needless' && reasonToSkip(autoscalingOf(cluster), action);

    if (skip) {
      return skipped(skip);
    }

    return isAchieved(outcome) ? { step: 'done' } : { step: 'failed', reason: outcomeText(outcome) };
  }

  async function switchOne({ cluster, drift }: BulkItem, why: Why): Promise<void> {
    const { control } = autoscalingOf(cluster).pause;

    results.set(cluster, { step: 'working' });
    const outcome = control && await switchAutoscaler(cluster, control, { ...why, action, accepts: drift });

    results.set(cluster, outcome ? resultOf(cluster, outcome) : skipped({ code: 'not-found' }));
  }

  // One for each cluster, so that a write does not describe all the others again.
  const eachItem = clusters.map((cluster) => computed(() => itemOf(cluster)));
  const items = computed(() => eachItem.map(({ value }) => value));

  const run: UseBulkSwitchReturn['run'] = async(why, isAccepted) => {
    const outstanding = items.value.filter(isOutstanding);
    const accepted = outstanding.filter(isAccepted);

    // From here on, the list says what was done, and no longer follows the clusters.
    items.value.filter(({ step }) => step === 'skipped').forEach(({ cluster, step, reason }) => results.set(cluster, { step, reason }));
    outstanding.filter((item) => !accepted.includes(item)).forEach(({ cluster }) => results.set(cluster, skipped({ code: 'drift' })));
    running.value = true;
    await inTurns(accepted, (item) => switchOne(item, why));
    running.value = false;
  };

  inTurns(clusters, async(cluster) => {
    await readAfresh(cluster, closed.signal);
    checked.add(cluster);
  });
  onScopeDispose(() => closed.abort());

  return { items, running, run };
}
