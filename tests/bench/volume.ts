// One very large cluster.
import { buildSync } from 'esbuild';
import { exportSnapshot } from '../../pkg/autoscaler/domain/export/exportSnapshot';
import { TEST_IDS } from '../../pkg/autoscaler/testIds';
import { CLUSTER_LIST } from '../../sandbox/server';
import { recording } from '../../sandbox/snapshot';
import { EXTENSION_SOURCE } from '../../scripts/lib/paths';
import { longestTask, median, ms, open, result } from './harness';
import { manyEvents, statusWithGroups } from './largeCluster';
import { mixedCluster } from './mixedCluster';
import { withFullNodes, withRepeatedEvents, withWaitingJobs } from './shapes';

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

    return whatIf(built.get(snapshot), { asks: [], loss: null, hpasAtMax: false, ...question }, { hasOffers: false });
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
const AT_LEAST = { pairs: 5, ms: 3000 };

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

/** The small input is worked several times over, so that it too leaves the collector something to do. */
const REPEATS = 4;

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

export async function pendingView(browser) {
  const dashboard = await open(browser);
  const { pods, events } = withWaitingJobs(5000);
  const tab = '#autoscaler [role="tab"][id$="pending"]';

  dashboard.world.add('big', { ...recording('04-at-max-with-pending-pods', 'big'), pods, events });
  await dashboard.load(`${ CLUSTER_LIST }/fleet-default/big#autoscaler`);
  await dashboard.page.locator(tab).waitFor();
  await dashboard.settle();
  // It is watched for longer than from one poll to the next.
  const longest = await longestTask('Pending pods, 5,000 Jobs', dashboard.page, () => dashboard.page.evaluate(async([button, row]) => {
    document.querySelector(button).click();
    await window.when(row);
    await new Promise((resolve) => setTimeout(resolve, 12_000));
  }, [tab, `[data-testid="${ TEST_IDS.pending }"]`]));

  await dashboard.close();

  return [longest];
}
