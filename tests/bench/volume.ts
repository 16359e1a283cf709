// One very large cluster.
import { buildSync } from 'esbuild';
import { exportSnapshot } from '../../pkg/autoscaler/domain/export/exportSnapshot';
import { TEST_IDS } from '../../pkg/autoscaler/testIds';
import { HOST_VERSIONS, NEWEST_HOST } from '../../sandbox/hosts';
import { CLUSTER_LIST } from '../../sandbox/server';
import { emptySnapshot, recording } from '../../sandbox/snapshot';
import { EXTENSION_SOURCE } from '../../scripts/lib/paths';
import { median, ms, open, result } from './harness';
import { manyEvents, statusWithGroups } from './largeCluster';
import { mixedCluster } from './mixedCluster';
import { withFullNodes, withRepeatedEvents, withWaitingJobs } from './shapes';

const MB = 2 ** 20;

const WORK = `
  import { diagnose, explainNodes, explainSnapshot, parseStatus } from './domain';
  import { buildTimeline } from './domain/autoscaler/events/timeline';
  import { whatIf } from './domain/capacity/whatIf';
  import { simulate, simulationOf } from './domain/forecast';
  import { briefOf } from './domain/state/brief';
  import { describeSnapshot } from './domain/state/describe';

  const simulated = (snapshot) => simulationOf(briefOf(describeSnapshot(snapshot), snapshot), snapshot);
  const built = new WeakMap();
  const ask = (question) => (snapshot) => {
    built.set(snapshot, built.get(snapshot) ?? simulated(snapshot));

    return whatIf(built.get(snapshot), { asks: [], loss: null, hpasAtMax: false, ...question });
  };

  window.work = {
    parseStatus,
    buildTimeline,
    explainNodes,
    explainSnapshot,
    likeliest: (snapshot) => simulate(simulated(snapshot)),
    hpasAtMax: ask({ hpasAtMax: true }),
    zoneLost: ask({ loss: { kind: 'zone', name: 'zone-a' } }),
    diagnose: (snapshot) => diagnose(describeSnapshot(snapshot), snapshot),
  };
`;

const MOST_GROWTH = 13;
/** Single runs differ by 30%, and short ones by more. */
const AT_LEAST = { pairs: 5, ms: 5000 };

const mixed = (nodes) => exportSnapshot(mixedCluster(nodes));

/** What is measured, the work, how to make an input of some size, a tenth of the full size, and the target in ms. */
const INPUTS = [
  ['1,000 groups in the report', 'parseStatus', statusWithGroups, 100, 500],
  ['10,000 events', 'buildTimeline', manyEvents, 1000, 500],
  ['10,000 repeated scale events', 'diagnose', withRepeatedEvents, 1000, 500],
  ['5,000 waiting Jobs and 100 pools', 'diagnose', withWaitingJobs, 500, 1000],
  ['1,000 full nodes: `explainNodes`', 'explainNodes', withFullNodes, 100, 1000],
  ['Mixed cluster: `explainSnapshot`', 'explainSnapshot', mixed, 100, 1000],
  ['Mixed cluster: the likeliest forecast', 'likeliest', mixed, 100, 1000],
  ['Mixed cluster: every HPA at its maximum', 'hpasAtMax', mixed, 100, 1000],
  ['Mixed cluster: a zone lost', 'zoneLost', mixed, 100, 2000],
];

/** The small input is worked ten times over, so that both leave the collector as much to do. */
const REPEATS = 10;

/** In the page. */
function timeWork([work, size, repeats]) {
  const start = performance.now();

  window.kept[size] = Array.from({ length: repeats }, () => window.work[work](window.inputs[size]));

  return performance.now() - start;
}

/** The two sizes take turns, since the speed of a machine drifts. The first pair only warms up. */
async function timePairs(page, work) {
  const pairs = [];
  const start = performance.now();

  while (pairs.length <= AT_LEAST.pairs || performance.now() - start < AT_LEAST.ms) {
    const small = await page.evaluate(timeWork, [work, 'small', REPEATS]);
    const large = await page.evaluate(timeWork, [work, 'large', 1]);

    pairs.push({ small: small / REPEATS, large });
  }

  return pairs.slice(1);
}

async function bytesKept({ page, heap }, size) {
  const holding = await heap();

  await page.evaluate((key) => delete window.kept[key], size);

  return holding - await heap();
}

/** The time of a domain function in Chromium, and how that and the heap of its result grow from the small input to the large. */
async function costs(dashboard, work, inputs) {
  const { page } = dashboard;

  await page.evaluate((json) => Object.assign(window, { inputs: JSON.parse(json), kept: {} }) && null, JSON.stringify(inputs));
  const pairs = await timePairs(page, work);
  const smallBytes = await bytesKept(dashboard, 'small') / REPEATS;
  const largeBytes = await bytesKept(dashboard, 'large');

  return {
    took:   median(pairs.map(({ large }) => large)),
    time:   median(pairs.map(({ small, large }) => large / small)),
    memory: largeBytes / smallBytes,
  };
}

export async function growth(browser) {
  const {
    outputFiles: [{ text }],
  } = buildSync({ stdin: { contents: WORK, resolveDir: EXTENSION_SOURCE }, bundle: true, write: false });
  const dashboard = await open(browser);
  const results = [];

  await dashboard.page.addScriptTag({ content: text });
  for (const [label, name, make, size, limit] of INPUTS) {
    const { took, time, memory } = await costs(dashboard, name, { small: make(size), large: make(size * 10) });

    results.push(result(
      label,
      `${ ms(took) }; ${ time.toFixed(1) } × the time and ${ memory.toFixed(1) } × the memory of a tenth`,
      `≤ ${ limit } ms; ≤ ${ MOST_GROWTH } ×`,
      took <= limit && time <= MOST_GROWTH && memory <= MOST_GROWTH,
    ));
  }
  await dashboard.close();

  return results;
}

/** Opens a view of a cluster's tab, and watches the page until the view has had its rows for 12 seconds. */
async function watchView(browser, snapshot, view, testId, host = NEWEST_HOST) {
  const dashboard = await open(browser, { host });

  dashboard.world.add('big', snapshot);
  await dashboard.load(`${ CLUSTER_LIST }/fleet-default/big#autoscaler`);
  await dashboard.page.locator(`#autoscaler [role="tab"][id$="${ view }"]`).waitFor();
  await dashboard.settle();
  const before = await dashboard.heap();
  // Clicked from within the page: finding a button by its role among 1,000 machine rows is a long task of the test's own.
  const longest = await dashboard.page.evaluate(async([tab, row]) => {
    const tasks = [0];

    new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
    document.querySelector(`#autoscaler [role="tab"][id$="${ tab }"]`).click();
    while (!document.querySelector(row)) {
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    await new Promise((resolve) => setTimeout(resolve, 12_000));

    return Math.max(...tasks);
  }, [view, `[data-testid="${ testId }"]`]);
  const kept = ((await dashboard.heap()) - before) / MB;

  await dashboard.close();

  return { longest, kept };
}

export const longestTask = (label, longest) =>
  result(`${ label }: longest task`, longest ? ms(longest) : 'under 50 ms', '≤ 50 ms', longest <= 50);

export async function nodesView(browser) {
  const results = [];

  for (const host of [HOST_VERSIONS[0], NEWEST_HOST]) {
    const { longest, kept } = await watchView(browser, { ...emptySnapshot(), ...mixedCluster(1000) }, 'nodes', TEST_IDS.node, host);

    results.push(
      longestTask(`Nodes view of the mixed cluster, on ${ host }`, longest),
      result(`The same: heap that the page keeps`, `${ kept.toFixed(1) } MB`, '≤ 50 MB', kept <= 50),
    );
  }

  return results;
}

export async function pendingView(browser) {
  const { pods, events } = withWaitingJobs(5000);
  const snapshot = recording('04-at-max-with-pending-pods', 'big');
  const { longest } = await watchView(browser, { ...snapshot, pods, events }, 'pending', TEST_IDS.pending);

  return [longestTask('Pending pods, 5,000 Jobs', longest)];
}
