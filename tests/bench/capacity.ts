// The Capacity view of a cluster with 1,000 nodes and 30,000 pods.
import { TEST_IDS } from '../../pkg/autoscaler/testIds';
import { CLUSTER_LIST } from '../../sandbox/server';
import { MAX_SIZE } from '../../sandbox/world/names';
import { editReport } from '../../sandbox/world/report';
import { median, ms, open, result, RUNS } from './harness';
import { withNodes } from './largeCluster';
import { withBudgets } from './shapes';
import { longestTask } from './volume';

const byId = (id) => `[data-testid="${ TEST_IDS[id] }"]`;

/** The pods of `app-1` need a node each, and the pool has room for 100 more, so that the answer takes new nodes and an offer. */
function withLargeWorkload(snapshot) {
  const containers = [{ name: 'main', resources: { requests: { cpu: '3' } } }];

  snapshot.pods.filter(({ metadata }) => metadata.labels.app === 'app-1').forEach(({ spec }) => Object.assign(spec, { containers }));
  snapshot.machineDeployments.at(-1).metadata.annotations[MAX_SIZE] = '1100';
  editReport(snapshot.configMap, ({ nodeGroups }) => Object.assign(nodeGroups.at(-1).health, {
    maxSize:             1100,
    cloudProviderTarget: 1000,
    nodeCounts:          { registered: { total: 1000, ready: 1000 } },
  }));

  return snapshot;
}

/** Every node is nearly idle, and is kept by one of 200 workloads with local storage. */
function withManyCauses() {
  const snapshot = withBudgets(1000);

  snapshot.pods.slice(-1000).forEach((pod, index) => {
    pod.metadata.ownerReferences = [{ kind: 'ReplicaSet', name: `cache-${ index % 200 }`, controller: true }];
    pod.spec.volumes = [{ name: 'cache', emptyDir: {} }];
  });

  return snapshot;
}

/** In the page. The ranking is timed from the last reply that the view waited for. */
async function timeRanking([view, savings]) {
  window.tasks = [0];
  new PerformanceObserver((list) => window.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
  performance.setResourceTimingBufferSize(10_000);
  document.querySelector(view).click();
  const rankedAt = await window.when(`${ savings }[aria-busy="false"]`);
  const pages = performance.getEntriesByType('resource').filter(({ name }) => /pods\?.*Succeeded.*limit=/.test(name));

  return rankedAt - pages.at(-1).responseEnd;
}

/** In the page. */
async function timeWhatIf([replicas, answer]) {
  const field = document.querySelector('[data-field="replicas"]');
  const before = document.querySelector(answer).textContent;
  const start = performance.now();

  field.value = replicas;
  field.dispatchEvent(new Event('input'));
  do {
    await new Promise((resolve) => setTimeout(resolve));
  } while (document.querySelector(answer).textContent === before && performance.now() - start < 10_000);

  return performance.now() - start;
}

async function measure(browser, label, snapshot) {
  const dashboard = await open(browser);
  const { page } = dashboard;
  const view = '#autoscaler [role="tab"][id$="capacity"]';
  const times = [];

  dashboard.world.add('big', withLargeWorkload(snapshot));
  await dashboard.load(`${ CLUSTER_LIST }/fleet-default/big?topic=savings&whatIf=ReplicaSet/default/app-1/20#autoscaler`);
  await page.locator(view).waitFor();
  await dashboard.settle();
  const ranking = await page.evaluate(timeRanking, [view, byId('savings')]);

  await dashboard.topic('What if');
  await page.locator(byId('whatIf')).waitFor();
  for (let run = 0; run < RUNS; run++) {
    await page.waitForTimeout(1300);
    times.push(await page.evaluate(timeWhatIf, [1000 + run, byId('whatIf')]));
  }
  const longest = await page.evaluate(() => Math.max(...window.tasks));

  await dashboard.close();

  return [
    result(
      `${ label }: what-if of 1,000 replicas`,
      `${ ms(median(times)) } (slowest ${ ms(Math.max(...times)) })`,
      '≤ 200 ms',
      median(times) <= 200,
    ),
    result(`${ label }: ranking`, ms(ranking), '≤ 2000 ms', ranking <= 2000),
    longestTask(label, longest),
  ];
}

export const capacity = async(browser) => [
  ...await measure(browser, 'Capacity', withNodes(1000)),
  ...await measure(browser, 'Capacity, 200 causes', withManyCauses()),
];
