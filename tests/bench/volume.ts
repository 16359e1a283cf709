// One very large cluster.
import { buildSync } from 'esbuild';
import { TEST_IDS } from '../../pkg/autoscaler/testIds';
import { CLUSTER_LIST } from '../../sandbox/server';
import { EXTENSION_SOURCE } from '../../scripts/lib/paths';
import { median, ms, open, result, RUNS } from './harness';
import { manyEvents, statusWithGroups, withNodes } from './largeCluster';

const MB = 2 ** 20;

const WORK = `
  import { explainNodes, parseStatus } from './domain';
  import { buildTimeline } from './domain/autoscaler/events/timeline';
  window.work = { groups: parseStatus, events: buildTimeline, pods: (snapshot) => explainNodes(snapshot, { version: '1.34.0' }) };
`;

/** The median time of a domain function in Chromium, and the heap that its result holds. */
async function cost({ page, heap }, name, input, repeats) {
  await page.evaluate((json) => (window.input = JSON.parse(json)) && null, JSON.stringify(input));
  const times = [];

  for (let run = 0; run <= RUNS; run++) {
    times.push(
      await page.evaluate(
        ([work, count]) => {
          const start = performance.now();

          window.kept = Array.from({ length: count }, () => window.work[work](window.input));

          return (performance.now() - start) / count;
        },
        [name, repeats],
      ),
    );
  }
  const holding = await heap();

  await page.evaluate(() => (window.kept = null));

  return { time: median(times.slice(1)), bytes: (holding - (await heap())) / repeats };
}

export async function growth(browser) {
  const {
    outputFiles: [{ text }],
  } = buildSync({ stdin: { contents: WORK, resolveDir: EXTENSION_SOURCE }, bundle: true, write: false });
  const dashboard = await open(browser);
  const results = [];

  await dashboard.page.addScriptTag({ content: text });
  for (const [name, make, size, label] of [
    ['groups', statusWithGroups, 100, '1,000'],
    ['events', manyEvents, 1000, '10,000'],
    ['pods', withNodes, 100, '30,000'],
  ]) {
    // The small input ten times over, so that both leave the collector as much to do.
    const [small, large] = [await cost(dashboard, name, make(size), 10), await cost(dashboard, name, make(size * 10), 1)];
    const [time, memory] = [large.time / small.time, large.bytes / small.bytes];

    results.push(
      result(
        `Ten times the ${ name }, to ${ label }`,
        `${ time.toFixed(1) } × time, ${ memory.toFixed(1) } × memory`,
        '≤ 12 ×',
        time <= 12 && memory <= 12,
      ),
    );
    if (name === 'pods') {
      results.push(result('explainNodes, 1,000 nodes and 30,000 pods', ms(large.time), '≤ 300 ms', large.time <= 300));
    }
  }
  await dashboard.close();

  return results;
}

export async function nodesView(browser) {
  const dashboard = await open(browser);
  const { page } = dashboard;

  dashboard.world.add('big', withNodes(1000));
  await dashboard.load(`${ CLUSTER_LIST }/fleet-default/big#autoscaler`);
  await dashboard.by('empty').waitFor();
  await dashboard.settle();
  const before = await dashboard.heap();
  // Clicked from within the page: finding a button by its role among 1,000 machine rows is a long task of the test's own.
  const longest = await page.evaluate(async(node) => {
    const tasks = [0];

    new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
    document.querySelector('#autoscaler [role="tab"][id$="nodes"]').click();
    while (!document.querySelector(node)) {
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    await new Promise((resolve) => setTimeout(resolve, 12_000));

    return Math.max(...tasks);
  }, `[data-testid="${ TEST_IDS.node }"]`);
  const kept = ((await dashboard.heap()) - before) / MB;

  await dashboard.close();

  return [
    result('Nodes view: longest task', longest ? ms(longest) : 'under 50 ms', '≤ 100 ms', longest <= 100),
    result('Nodes view: heap kept', `${ kept.toFixed(1) } MB`, '≤ 50 MB', kept <= 50),
  ];
}
