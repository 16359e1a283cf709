import { computed, type ComputedRef, shallowRef } from 'vue';
import { sum } from '../../domain/collections';
import type { Metrics } from '../../domain/history/metrics';
import { groupsToChart } from '../../domain/history/queries';
import { periodOf, rangeFor, type RangeName } from '../../domain/history/ranges';
import type { Server } from '../../domain/history/servers';
import type { Reading } from '../../domain/reading';
import type { Autoscaling } from '../../domain/state/describe';
import { askPrometheus } from '../../rancher/api/prometheus';
import { type Ask, readMetrics } from '../../rancher/api/readMetrics';
import { serverNow } from '../../rancher/api/serverClock';
import { setupNeedsOf } from '../polling/needs';
import type { Query } from '../polling/query';
import { keyOf } from '../polling/thePoller';
import { useReading } from '../polling/useReading';
import { areAnswered } from './useAutoscaling';

/** Waits until the pools are known, since the queries name them. Asks again when there is a new point to draw. */
export function useMetrics(
  autoscaling: () => Autoscaling,
  server: () => Server | undefined,
  range: () => RangeName,
  active: () => boolean,
): ComputedRef<Reading<Metrics>> {
  const soFar = shallowRef<{ key: string; metrics: Metrics }>();

  const nodes = () => autoscaling().report?.health.registered ?? sum(autoscaling().pools.map(({ wanted }) => wanted ?? 0));
  const step = () => rangeFor(range(), nodes()).step;

  function query(): Query<Metrics> | undefined {
    const { facts: { cluster } } = autoscaling();
    const [asked, name] = [server(), range()];
    const groups = groupsToChart(autoscaling().pools);
    const key = keyOf(cluster, `metrics/${ asked?.id }/${ name }/${ step() }/${ groups }`);

    return asked && {
      key,
      clock: cluster.managementId,
      load(signal) {
        const ask: Ask = (request) => askPrometheus(cluster, asked, request, signal);
        const period = periodOf(name, serverNow(cluster.managementId), nodes());

        return readMetrics(ask, period, groups, (metrics) => (soFar.value = { key, metrics }));
      },
    };
  }

  const knowsPools = () => areAnswered(setupNeedsOf(autoscaling(), 'open').filter(({ secondary }) => !secondary));

  const reading = useReading(query, step, () => active() && knowsPools());

  return computed(() => {
    const { value, problem } = reading.value;
    const partial = soFar.value?.key === query()?.key ? soFar.value?.metrics : undefined;

    return value || problem ? reading.value : { value: partial };
  });
}
