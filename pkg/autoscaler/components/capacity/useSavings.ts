// Every way to free nodes in one ranking, and what those that are ticked would free together.
import { computed } from 'vue';
import { causeKey } from '../../domain/capacity/advice/causes';
import type { Oversized } from '../../domain/capacity/levers/requests';
import type { ThresholdEffect } from '../../domain/capacity/levers/threshold';
import type { Saving } from '../../domain/capacity/savings';
import { maxBy } from '../../domain/collections';
import { refKey } from '../../domain/kube/pods';
import { useUsage } from '../../live/reads/useUsage';
import { useTab } from '../tab/useTab';
import { useCapacityAnswer } from './useCapacity';

export interface SavingRow {
  key: string;
  nodes: number;
  saving?: Saving;
  threshold?: ThresholdEffect;
  oversized?: Oversized;
}

export function useSavings() {
  const { cluster, query, active } = useTab();
  const usage = useUsage(() => cluster.value, () => query.prometheus, () => active() && !!query.usage);
  const savings = useCapacityAnswer('savings', () => null);
  const thresholds = useCapacityAnswer('thresholds', () => null);
  const oversized = useCapacityAnswer('oversized', () => usage.value.value);

  const rows = computed((): SavingRow[] => {
    const threshold = maxBy(thresholds.value.answer ?? [], ({ nodes }) => nodes);
    const all = [
      ...savings.value.answer?.ranked.map((saving) => ({ key: causeKey(saving.cause), nodes: saving.nodes.length, saving })) ?? [],
      ...threshold?.nodes ? [{ key: 'threshold', nodes: threshold.nodes, threshold }] : [],
      ...oversized.value.answer?.map((one) => ({ key: `requests ${ refKey(one.workload) }`, nodes: one.nodes, oversized: one })) ?? [],
    ];

    return all.sort((a, b) => b.nodes - a.nodes);
  });

  const ticked = computed(() => rows.value.filter(({ key }) => query.ticked.split(',').includes(key)));
  const together = useCapacityAnswer('together', () => (ticked.value.length < 2 ? undefined : {
    causes:    ticked.value.filter(({ saving }) => saving).map(({ key }) => key),
    threshold: ticked.value.find(({ threshold }) => threshold)?.threshold?.threshold,
    requests:  ticked.value.flatMap((row) => row.oversized ?? []),
  }));

  function tick(row: SavingRow, isOn: boolean): void {
    query.ticked = rows.value.filter((one) => (one === row ? isOn : ticked.value.includes(one))).map(({ key }) => key).join();
  }

  return { usage, savings, thresholds, oversized, rows, ticked, together, tick };
}
