// What an open tab costs a large cluster.
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../pkg/autoscaler/domain/collections';
import { addScenario } from '../../sandbox/fleet';
import { CLUSTER_LIST } from '../../sandbox/server';
import { pod } from '../support/madeUp';
import { ms, open, result } from './harness';
import { manyEvents, withNodes } from './largeCluster';

const MB = 1e6;
const MINUTE = 60_000;

/** Real objects carry about this much that the recordings have trimmed away. */
const withBulk = (bytes) => (object) => ({ ...object, metadata: { ...object.metadata, managedFields: [{ manager: 'x'.repeat(bytes) }] } });

const megabytesOf = (requests) => sum(requests.map(({ bytes = 0 }) => bytes)) / MB;

function largeCluster() {
  const snapshot = withNodes(1000);

  return {
    ...snapshot,
    pods:     snapshot.pods.map(withBulk(4000)),
    nodes:    snapshot.nodes.map(withBulk(8000)),
    machines: snapshot.machines.map(withBulk(4000)),
    events:   manyEvents(10_000).map((event, index) => ({
      ...event,
      lastTimestamp: new Date(Date.parse(snapshot.recordedAt) - index * 300).toISOString(),
    })),
  };
}

/** 1% of the pods change each minute, and so do 2% of the nodes and the events. Returns how to stop. */
function churn({ pods, nodes, events }) {
  let turn = 0;
  const touch = (objects, count) => objects.slice(turn * count % objects.length).slice(0, count).forEach(({ metadata }) => {
    metadata.annotations = { turn: String(turn) };
  });
  const timer = setInterval(() => {
    turn++;
    touch(pods, 30);
    touch(nodes, 2);
    touch(events, 20);
  }, MINUTE / 10);

  return () => clearInterval(timer);
}

async function onLargeCluster(browser, measure) {
  const dashboard = await open(browser);

  dashboard.world.add('big', largeCluster());
  const stop = churn(dashboard.world.workload('big'));

  await dashboard.load(`${ CLUSTER_LIST }/fleet-default/big#autoscaler`);
  const results = await measure(dashboard);

  stop();
  await dashboard.close();

  return results;
}

async function trafficOf(dashboard, view, row) {
  await dashboard.view(view);
  await dashboard.by(row).first().waitFor();
  await sleep(5000);
  const before = dashboard.requests().length;

  await sleep(MINUTE);
  const perMinute = megabytesOf(dashboard.requests().slice(before));

  return result(`${ view } view of 1,000 nodes: traffic`, `${ perMinute.toFixed(2) } MB a minute`, '≤ 3 MB', perMinute <= 3);
}

async function timeToShowPod(dashboard) {
  const times = [];

  await dashboard.view('Pending pods');
  for (let index = 0; index < 2; index++) {
    const start = performance.now();

    dashboard.world.workload('big').pods.push(pod(`late${ index }-0`));
    await dashboard.by('pending').nth(index).waitFor();
    times.push(performance.now() - start);
  }

  return result('A newly waiting pod is on screen, at worst', ms(Math.max(...times)), '≤ 15000 ms', Math.max(...times) <= 15_000);
}

export async function traffic(browser) {
  const [ofEvents, ofNodes] = await Promise.all([
    onLargeCluster(browser, (dashboard) => trafficOf(dashboard, 'Events', 'event')),
    onLargeCluster(browser, async(dashboard) => [await trafficOf(dashboard, 'Nodes', 'node'), await timeToShowPod(dashboard)]),
  ]);

  return [ofEvents, ...ofNodes];
}

export async function discovery(browser) {
  const dashboard = await open(browser);

  addScenario(dashboard.world, 'eks');
  const { deployments } = dashboard.world.workload('eks');
  const other = (_, index) =>
    withBulk(7400)({ metadata: { name: `app-${ index }`, namespace: 'apps' }, spec: { template: { spec: { containers: [] } } } });

  deployments.unshift(...Array.from({ length: 5000 }, other));
  await dashboard.load(`${ CLUSTER_LIST }/fleet-default/eks#autoscaler`);
  await dashboard.by('pause', dashboard.by('tab')).waitFor();
  await sleep(3000);
  const megabytes = megabytesOf(dashboard.requests(/\/deployments/));

  await dashboard.close();

  return [result('Finding the autoscaler among 5,000 Deployments', `${ megabytes.toFixed(2) } MB`, '≤ 1 MB', megabytes <= 1)];
}
