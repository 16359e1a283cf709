// 30 days of a cluster with 1,000 nodes. A real Prometheus answers once, and the sandbox replays that.
import { periodOf } from '../../pkg/autoscaler/domain/history/ranges';
import { readMetrics } from '../../pkg/autoscaler/rancher/api/readMetrics';
import { TEST_IDS } from '../../pkg/autoscaler/testIds';
import { addScenario } from '../../sandbox/fleet';
import { CLUSTER_LIST } from '../../sandbox/server';
import { startPrometheus } from '../../scripts/lib/prometheus';
import { askerOf } from '../metrics/asking';
import { END, GROUPS, samples } from '../metrics/month';
import { median, ms, open, result, RUNS } from './harness';

/** The generated cluster has about 22 nodes. */
const SCALE = 46;

async function realExchanges() {
  const period = periodOf('30d', END);
  const month = samples({ scale: SCALE, every: period.resolution, podsEvery: period.step });
  const prometheus = await startPrometheus(month, ['--storage.tsdb.retention.time=90d']);
  const exchanges = [];
  const start = performance.now();
  const { shortcomings } = await readMetrics(askerOf(prometheus, exchanges), period, GROUPS);
  const took = performance.now() - start;

  await prometheus.stop();

  return { exchanges, took, isWhole: !shortcomings.length };
}

/** In the page. uPlot draws in a microtask, so the next task comes after it. */
async function timeDrawing(chart) {
  await window.when(`${ chart }[data-chart="memory"] canvas`);
  await new Promise((resolve) => setTimeout(resolve));

  return performance.now() - performance.getEntriesByType('resource').findLast(({ name }) => name.includes('/proxy/')).responseEnd;
}

export async function history(browser) {
  const { exchanges, took, isWhole } = await realExchanges();
  const dashboard = await open(browser, { script: 'performance.setResourceTimingBufferSize(10000);' });
  const times = [];

  addScenario(dashboard.world, 'production', 'shop');
  dashboard.world.workload('shop').exchanges = exchanges;
  for (let run = 0; run < RUNS; run++) {
    dashboard.sandbox.requests.length = 0;
    await dashboard.load(`${ CLUSTER_LIST }/fleet-default/shop?view=history&range=30d#autoscaler`);
    times.push(await dashboard.page.evaluate(timeDrawing, `[data-testid="${ TEST_IDS.chart }"]`));
  }
  const queries = dashboard.requests(/\/proxy\//);
  const kb = queries.reduce((total, { bytes }) => total + bytes, 0) / 1000;

  await dashboard.close();

  return [
    result(
      'History, 30 days of 1,000 nodes',
      `${ queries.length } queries, ${ kb.toFixed(0) } kB`,
      '≤ 9; ≤ 300 kB',
      isWhole && queries.length <= 9 && kb <= 300,
    ),
    result('History: from the last reply to the charts', ms(median(times)), '≤ 100 ms', median(times) <= 100),
    result('History: time that Prometheus took', ms(took), 'none', true),
  ];
}
