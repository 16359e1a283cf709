// A thousand clusters.
import { TEST_IDS } from '../../pkg/autoscaler/testIds';
import { CLUSTER_LIST } from '../../sandbox/server';
import { managementIdOf } from '../../sandbox/world/world';
import { LATENCY, ms, open, peakInFlight, result } from './harness';

const SIZE = 1000;
const OVERVIEW = '/dashboard/c/_/manager/autoscaling';

export async function longList(browser) {
  const dashboard = await open(browser, { size: SIZE });

  await dashboard.load(CLUSTER_LIST);
  const filled = await dashboard.page.evaluate(async(tenth) => {
    const blocks = [];

    // The dashboard blocks in several tasks, and ours are far shorter than any of them.
    new PerformanceObserver((list) =>
      blocks.push(...list.getEntries().filter(({ duration }) => duration > 500))).observe({ type: 'longtask' });
    const [rows, states] = await Promise.all([window.when('tr.main-row'), window.when(tenth)]);

    await new Promise((resolve) => setTimeout(resolve, 100));

    return Math.max(states - Math.max(
      rows,
      ...blocks.filter(({ startTime }) => startTime < states).map(({ startTime, duration }) => startTime + duration),
    ), 0);
  }, `tr.main-row:nth-child(10) [data-testid="${ TEST_IDS.state }"]:not([data-state="checking"])`);

  await dashboard.settle();
  const onScreen = await dashboard
    .by('cell')
    .evaluateAll((cells) => cells.filter((cell) => cell.getBoundingClientRect().top < innerHeight).length);
  const asked = new Set(dashboard.requests(/\/k8s\//).map(({ line }) => line.split('/')[3])).size;
  const peak = peakInFlight(dashboard.requests());

  await dashboard.close();

  return [
    result(
      'List of 1,000 clusters',
      `${ asked } clusters asked for ${ onScreen } visible rows; ${ peak } in flight`,
      'visible only; ≤ 4',
      asked <= onScreen && peak <= 4,
    ),
    result('List of 1,000: the tenth row’s state, once the dashboard stops blocking', ms(filled), '≤ 1000 ms', filled <= 1000),
  ];
}

/** The times, in the page, at which the cluster list had arrived and at which each selector first matched. */
async function overviewTimes(dashboard, selectors) {
  await dashboard.load(OVERVIEW);

  return dashboard.page.evaluate(async(all) => {
    const times = await Promise.all(all.map((selector) => window.when(selector)));
    const lists = performance.getEntriesByType('resource').filter(({ name }) => name.includes('exclude=metadata.relationships'));

    return times.map((time) => time - Math.max(...lists.slice(0, 2).map(({ responseEnd }) => responseEnd)));
  }, selectors);
}

export async function overview(browser) {
  const dashboard = await open(browser, { size: SIZE });
  const [usable, swept] = await overviewTimes(dashboard, [`[data-testid="${ TEST_IDS.overviewRow }"]`, '[data-unread="0"]']);
  const limit = (1.2 * SIZE * LATENCY) / 4;

  await dashboard.close();

  return [
    result('Overview of 1,000: usable after the list arrives', ms(usable), '≤ 1000 ms', usable <= 1000),
    result('Overview of 1,000: full sweep', ms(swept), `≤ ${ ms(limit) }`, swept <= limit),
  ];
}

export async function hangingClusters(browser) {
  const dashboard = await open(browser, { size: SIZE });
  const hanging = Array.from({ length: SIZE / 10 }, (_, index) => `team-${ String(index * 10 + 3).padStart(4, '0') }`);
  const rows = `[data-testid="${ TEST_IDS.overviewRow }"]`;
  const healthyUnfilled = `${ rows }:not([data-cluster$="3"]) [data-state="checking"]`;

  dashboard.sandbox.faults.add({ match: new RegExp(hanging.map(managementIdOf).join('|')), reply: 500, hold: 14_000 });
  const [filled] = await overviewTimes(dashboard, [`tbody:has(${ rows }):not(:has(${ healthyUnfilled }))`]);
  const own = [];

  for (let run = 0; run < 20; run++) {
    own.push(
      await dashboard.page.evaluate(async() => {
        const start = performance.now();

        await fetch('/v1/counts');

        return performance.now() - start;
      }),
    );
    await dashboard.page.waitForTimeout(500);
  }
  await dashboard.close();

  return [
    result('10% hanging: visible healthy rows filled', ms(filled), '≤ 3000 ms', filled <= 3000),
    result(
      '10% hanging: slowest of 20 dashboard requests',
      ms(Math.max(...own)),
      `≤ ${ ms(5 * LATENCY) }`,
      Math.max(...own) <= 5 * LATENCY,
    ),
  ];
}
