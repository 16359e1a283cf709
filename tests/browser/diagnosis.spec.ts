import fs from 'node:fs';
import { TYPES } from '../../sandbox/world/names';
import { loadSnapshot } from '../../scripts/lib/snapshotFile';
import { expect, test } from './support/fixtures';

const pending = (dashboard, workload) => dashboard.by('pending').and(dashboard.page.locator(`[data-workload="${ workload }"]`));

test('advises a higher maximum only for the pod that would fit, and opens the fix prefilled', async({ start }) => {
  const dashboard = await start(['at-max', 'scaling-up']);

  await dashboard.openTab('at-max', 'Pending pods');
  await expect(pending(dashboard, 'scaler'))
    .toContainText(/With a maximum of 5, “workers” would take 1 pod.*workers: at the maximum size/s);
  await expect(pending(dashboard, 'scaler')).toContainText('batch: the pod does not tolerate a taint.');
  await expect(pending(dashboard, 'huge')).toContainText(/workers would not fit it.*has 4 cpu free, and the pod requests 64/s);
  await expect(pending(dashboard, 'gpu')).toContainText(/No pool fits.*workers.*does not match \S+=/s);
  for (const workload of ['huge', 'gpu']) {
    await expect(pending(dashboard, workload)).not.toContainText(/raise|toleration/i);
  }

  await dashboard.view('Summary');
  await expect(dashboard.by('finding'))
    .toHaveText([/1 pod needs a node, but “workers” is at its maximum of 4.*scaler/s, /2 pods fit no pool/]);
  await dashboard.button('Raise max', dashboard.finding('at-max')).click();
  await expect(dashboard.field('workers', 'Maximum')).toHaveValue('5');
  await dashboard.save();
  await expect(dashboard.finding('at-max')).toHaveCount(0);
  await dashboard.view('Pending pods');
  await expect(pending(dashboard, 'scaler')).toContainText('A pool fits and has room to grow');

  await dashboard.openTab('scaling-up', 'Pending pods');
  await expect(pending(dashboard, 'scaler')).toContainText(/7 pods.*1 pod: A pool’s maximum is too low.*6 pods: Nodes are on their way/s);
});

test('explains each node, reading pods in pages and only while the view is open', async({ start, page }) => {
  const dashboard = await start(['scaling-down']);
  const allPods = () => dashboard.requests(/pods\?.*status\.phase!=/);
  const node = (suffix) => dashboard.by('node').and(page.locator(`[data-node$="${ suffix }"]`));
  const { pods } = dashboard.world.workload('scaling-down');

  pods.unshift(
    ...Array.from({ length: 600 }, (_, index) => ({
      metadata: { name: `filler-${ index }`, namespace: 'default' },
      spec:     { nodeName: 'elsewhere' },
    })),
  );
  await page.clock.install();
  const tab = await dashboard.openTab('scaling-down');

  await dashboard.settle();
  expect(allPods()).toEqual([]);

  await dashboard.view('Nodes');
  await expect(dashboard.by('node')).toHaveCount(35);
  expect(allPods().slice(0, 2).map(({ line }) => line.includes('continue='))).toEqual([false, true]);
  await expect(dashboard.by('nodesSummary')).toContainText('9 nodes are kept only by these 9 workloads');
  await expect(dashboard.by('nodesRemovable')).toContainText('17 nodes can be removed');
  await expect(dashboard.by('node').first()).toHaveAttribute('data-fate', 'kept');
  await expect(tab).toContainText('inferred with the rules of version 1.31.5');
  await dashboard.why(node('bgdmb'));
  await expect(node('bgdmb').getByRole('link', { name: 'app21x0', exact: true })).toHaveAttribute(
    'href',
    /policy\.poddisruptionbudget\/default\/app21x0$/,
  );
  await expect(node('6xkmg')).toContainText('50% of its CPU is requested; the threshold is 50%.');
  await expect(node('fl5gt')).toContainText(/Candidate\s*for \d+ (s|min)/);
  await tab.getByLabel('State').selectOption('candidate');
  await expect(dashboard.by('node')).toHaveCount(17);

  await dashboard.view('Events');
  await dashboard.settle();
  const before = allPods().length;

  await dashboard.skip(120);
  expect(allPods()).toHaveLength(before);
});

test('pauses for a rollout, and prompts to resume when it has ended, in the column too', async({ start, page }) => {
  const dashboard = await start(['rollout']);
  const { store } = dashboard.world;

  await page.clock.install();
  await dashboard.openTab('rollout');
  await expect(dashboard.finding('rollout')).toContainText(/is an old machine, marked for deletion.*is a new machine/s);
  await dashboard.button('Pause during this rollout').click();
  await dashboard.save();
  await dashboard.expectState('paused');
  await expect(dashboard.by('finding')).toHaveCount(0);

  await dashboard.openList();
  await dashboard.settle();
  await expect(dashboard.row('rollout')).not.toContainText('Rollout ended');
  store.remove(TYPES.machineSet, 'fleet-default/rollout-workers-cdp5f');
  store.put(TYPES.machineDeployment, {
    ...store.get(TYPES.machineDeployment, 'fleet-default/rollout-workers'),
    status: { replicas: 1, updatedReplicas: 1 },
  });
  await dashboard.skip(35);
  await expect(dashboard.row('rollout')).toContainText('Rollout ended: resume');

  await dashboard.openTab('rollout');
  await dashboard.button('Resume', dashboard.finding('rollout-ended')).click();
  await dashboard.expectState('steady');
});

const TROUBLED = [
  ['backoff', ['backoff', 'at-max', 'never-fits'], 'quota exceeded for instance type large'],
  ['unhealthy', ['cluster-unhealthy', 'pool-unhealthy', 'never-fits'], 'Nothing is scaled up or down'],
  ['drift', ['drift'], 'bring back the removed machines'],
  ['flapping', ['flapping'], '1 → 3 → 1 → 3'],
  ['rollout', ['rollout'], 'marked for deletion'],
];

test('the findings, and the same again from a downloaded snapshot', async({ start }) => {
  const dashboard = await start(TROUBLED.map(([cluster]) => cluster));
  const codes = () => dashboard.by('finding').evaluateAll((items) => items.map((item) => item.dataset.code));

  for (const [cluster, findings, evidence] of TROUBLED) {
    dashboard.world.workload(cluster).pods.forEach((pod) => {
      pod.metadata.annotations = { 'kubectl.kubernetes.io/last-applied-configuration': 'not-for-export' };
      pod.spec.containers.forEach((container) =>
        Object.assign(container, { env: [{ name: 'KEY', value: 'not-for-export' }], command: ['not-for-export'] }),
      );
    });
    await expect(await dashboard.openTab(cluster)).toContainText(evidence);
    await dashboard.settle();
    await expect.poll(codes).toEqual(findings);

    const file = await dashboard.download(dashboard.button('Download snapshot'));

    expect(fs.readFileSync(file, 'utf8')).not.toMatch(/not-for-export|"(env|command|args)"/);
    dashboard.world.add(`${ cluster }-again`, loadSnapshot(file));
    await expect(await dashboard.openTab(`${ cluster }-again`)).toContainText(evidence);
    await expect.poll(codes).toEqual(findings);
  }
});

test('a snapshot that is taken under Events replays the nodes, and one of an unreachable cluster replays that', async({ start }) => {
  const dashboard = await start(['scaling-down', 'unreachable']);

  for (const cluster of ['scaling-down', 'unreachable']) {
    await dashboard.openTab(cluster);
    dashboard.world.add(`replay-${ cluster }`, loadSnapshot(await dashboard.download(dashboard.button('Download snapshot'))));
  }
  await dashboard.openTab('replay-unreachable');
  await dashboard.expectState('unreachable');
  await expect(await dashboard.openTab('replay-scaling-down', 'Nodes')).toContainText('50% of its CPU is requested');
  await expect(dashboard.by('tab')).not.toContainText('permission');
});
