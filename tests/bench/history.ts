// 30 days of a cluster with 1,000 nodes and 30,000 pods. A real Prometheus answers once, and the sandbox replays that.
import { periodOf } from '../../pkg/autoscaler/domain/history/ranges';
import { readMetrics } from '../../pkg/autoscaler/rancher/api/readMetrics';
import { TEST_IDS } from '../../pkg/autoscaler/testIds';
import { addScenario } from '../../sandbox/fleet';
import { CLUSTER_LIST } from '../../sandbox/server';
import { editReport } from '../../sandbox/world/report';
import { startPrometheus } from '../../scripts/lib/prometheus';
import { askerOf } from '../metrics/asking';
import { END, GROUPS, samples } from '../metrics/month';
import { median, ms, open, result } from './harness';

const NODES = 1000;
/** The generated cluster has about 22 nodes. */
const SCALE = 46;
/** Beside the 1,400 that it then has. */
const MORE_PODS = 28_600;

async function realExchanges() {
  const period = periodOf('30d', END, NODES);
  const month = samples({ scale: SCALE, morePods: MORE_PODS, every: period.resolution, podsEvery: period.step });
  const prometheus = await startPrometheus(month, ['--storage.tsdb.retention.time=90d']);
  const exchanges = [];
  const start = performance.now();
  const answeredAfter = [];
  const noteAnswer = () => answeredAfter.push(performance.now() - start);
  const { shortcomings } = await readMetrics(askerOf(prometheus, exchanges), period, GROUPS, noteAnswer);

  await prometheus.stop();

  return { exchanges, answeredAfter, isWhole: !shortcomings.length };
}

/** In the page. uPlot draws in a microtask, so the next task comes after it. */
async function timeDrawing(chart) {
  await window.when(`${ chart }[data-chart="memory"] canvas`);
  await new Promise((resolve) => setTimeout(resolve));

  return performance.now() - performance.getEntriesByType('resource').findLast(({ name }) => name.includes('/proxy/')).responseEnd;
}

export async function history(browser) {
  const { exchanges, answeredAfter, isWhole } = await realExchanges();
  const dashboard = await open(browser, { script: 'performance.setResourceTimingBufferSize(10000);' });
  const times = [];

  addScenario(dashboard.world, 'production', 'shop');
  const workload = Object.assign(dashboard.world.workload('shop'), { exchanges });

  editReport(workload.configMap, ({ clusterWide }) => (clusterWide.health.nodeCounts.registered.total = NODES));
  for (let run = 0; run < 3; run++) {
    dashboard.sandbox.requests.length = 0;
    await dashboard.load(`${ CLUSTER_LIST }/fleet-default/shop?view=history&range=30d#autoscaler`);
    times.push(await dashboard.page.evaluate(timeDrawing, `[data-testid="${ TEST_IDS.chart }"]`));
  }
  // A chart is drawn before its last query has been answered.
  await dashboard.settle();
  const queries = dashboard.requests(/\/proxy\//);
  const kb = queries.reduce((total, { bytes }) => total + bytes, 0) / 1000;

  await dashboard.close();

  return [
    result(
      'History, 30 days of 1,000 nodes and 30,000 pods',
      `${ queries.length } queries, ${ kb.toFixed(0) } kB`,
      '≤ 9; ≤ 300 kB',
      isWhole && queries.length <= 9 && kb <= 300,
    ),
    result('History: from a reply to its chart', ms(median(times)), '≤ 100 ms', median(times) <= 100),
    result('History: Prometheus answers for the first chart', ms(answeredAfter[0]), '≤ 3000 ms', answeredAfter[0] <= 3000),
    result('History: Prometheus answers for the last', ms(answeredAfter.at(-1)), 'none', true),
  ];
}
