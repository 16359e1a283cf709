// The mixed cluster of 1,000 nodes in the built extension, on the oldest and the newest dashboard.
import { TEST_IDS } from '../../pkg/autoscaler/testIds';
import { HOST_VERSIONS, NEWEST_HOST } from '../../sandbox/hosts';
import { CLUSTER_LIST } from '../../sandbox/server';
import { emptySnapshot } from '../../sandbox/snapshot';
import { longestTask, median, ms, open, result } from './harness';
import { mixedCluster } from './mixedCluster';

const MB = 2 ** 20;
const RUNS = 3;

/** In the page: `answerTo(topic)` is the time that the worker takes over the next new answer on that topic. */
const STOPWATCH = `
  const post = Worker.prototype.postMessage;
  const listeners = new Map();

  window.answerTo = (topic) => new Promise((resolve) => listeners.set(topic, resolve));
  Worker.prototype.postMessage = function(message, ...rest) {
    const [start, listener] = [performance.now(), listeners.get(message?.topic)];

    if (listener) {
      this.addEventListener('message', ({ data }) => 'answer' in data && listener(performance.now() - start), { once: true });
    }
    post.call(this, message, ...rest);
  };
`;

/** In the page, since finding a control by its role among 1,000 machine rows is a long task of the test's own. */
function operate([topic, selector, text, value]) {
  const control = [...document.querySelectorAll(`#autoscaler ${ selector }`)].find(({ textContent }) => textContent.includes(text));
  const answer = topic && window.answerTo(topic);

  if (value === undefined) {
    control.click();
  } else {
    control.value = value;
    control.dispatchEvent(new Event('change'));
  }

  return answer;
}

const HPAS = ['label', 'Every HPA'];
const LOSS = ['select', 'zone-a'];
const POOL = ['select', 'pool-0-a'];

/** No budget is at 0, so that a rehearsal does not end at its first machine. */
function cluster() {
  const snapshot = { ...emptySnapshot(), ...mixedCluster(1000) };

  snapshot.podDisruptionBudgets.forEach(({ status }) => (status.disruptionsAllowed = 1));

  return snapshot;
}

/** Goes through Nodes and each topic of Capacity, and returns the worker's times. */
async function askAll(page) {
  const use = (...step) => page.evaluate(operate, step);
  const shown = (selector) => page.evaluate((wanted) => window.when(wanted), selector);
  const times = { hpas: [], zone: [], rehearsal: [] };

  await use(null, '[role="tab"]', 'Nodes');
  await shown(`[data-testid="${ TEST_IDS.node }"]`);
  await use('survey', '[role="tab"]', 'Capacity');
  await shown('#autoscaler input[list]');
  for (let run = 0; run < RUNS; run++) {
    times.hpas.push(await use('whatIf', ...HPAS));
    await use(null, ...HPAS);
    times.zone.push(await use('whatIf', ...LOSS, 'zone/zone-a'));
    await use(null, ...LOSS, '');
  }
  await use('rehearsals', 'button', 'Rehearsal');
  for (const pool of ['pool-0-b', 'pool-0-c', 'pool-1-a']) {
    times.rehearsal.push(await use('rehearsals', ...POOL, pool));
  }
  const ranked = page.evaluate(() => window.answerTo('savings'));
  const thresholds = await use('thresholds', 'button', 'Savings');

  await shown(`[data-testid="${ TEST_IDS.saving }"]`);

  return { ...times, thresholds, ranking: await ranked };
}

async function measure(browser, host) {
  const dashboard = await open(browser, { host, script: STOPWATCH });
  const { page } = dashboard;
  let times;

  dashboard.world.add('big', cluster());
  await dashboard.load(`${ CLUSTER_LIST }/fleet-default/big#autoscaler`);
  await page.evaluate(() => window.when('#autoscaler tr[data-pool]'));
  await dashboard.settle();
  const heapBefore = await dashboard.heap();
  const longest = await longestTask(`Nodes and Capacity on ${ host }`, page, async() => (times = await askAll(page)));
  const kept = (await dashboard.heap() - heapBefore) / MB;
  const timed = (what, took, limit) => result(`Worker on ${ host }: ${ what }`, ms(took), `≤ ${ limit } ms`, took <= limit);

  await dashboard.close();

  return [
    timed('every HPA at its maximum', median(times.hpas), 1000),
    timed('a zone lost', median(times.zone), 2000),
    timed('a rehearsal of the largest pool', median(times.rehearsal), 2000),
    timed('the ranking of causes', times.ranking, 2000),
    timed('the threshold’s chart', times.thresholds, 2000),
    longest,
    result('The same: heap that the page keeps', `${ kept.toFixed(1) } MB`, '≤ 50 MB', kept <= 50),
  ];
}

export const worker = async(browser) => [...await measure(browser, HOST_VERSIONS[0]), ...await measure(browser, NEWEST_HOST)];
