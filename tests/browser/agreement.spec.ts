// One question has one answer, wherever it is asked.
import fs from 'node:fs';
import { addFiller, addScenario, SCENARIOS } from '../../sandbox/fleet';
import { editCluster } from '../../sandbox/world/controllers';
import { loadSnapshot } from '../../scripts/lib/snapshotFile';
import { FAILED_REQUEST } from './support/dashboard';
import { expect, test } from './support/fixtures';

const CLUSTERS = Object.keys(SCENARIOS).filter((name) => name !== 'local');

/** The state and its words, or null for a cluster that the screen passes over. "Pausing" ends by itself during the walk. */
const shownIn = (badge) =>
  badge.evaluateAll(([one]) => (one ? `${ one.dataset.state }: ${ one.textContent.trim().replace('Pausing', 'Paused') }` : null));

async function overviewOf(dashboard) {
  const rows = {};

  await dashboard.openOverview();
  await expect(dashboard.by('progress')).toContainText('Checked all');
  const csv = fs.readFileSync(await dashboard.download(dashboard.button('Download CSV')), 'utf8');

  for (let more = true; more;) {
    await dashboard.settle();
    for (const row of await dashboard.by('overviewRow').all()) {
      const [cluster, shown] = [await row.getAttribute('data-cluster'), await shownIn(dashboard.by('state', row))];

      rows[cluster] = shown;
      expect.soft(csv.replaceAll('Pausing', 'Paused'), 'CSV').toMatch(new RegExp(`"?${ cluster }"?,[^,]+,"?${ shown.split(': ')[1] }"?,`));
    }
    const next = dashboard.by('overview').getByRole('button', { name: 'Next' });

    more = await next.isVisible() && await next.isEnabled();
    if (more) {
      await next.click();
    }
  }

  return rows;
}

for (const isPaused of [false, true]) {
  test(`every screen agrees on every cluster, ${ isPaused ? 'paused' : 'running' }`, async({ start, page }) => {
    test.slow();
    const dashboard = await start(CLUSTERS);
    const answers = {};

    // The dashboard's own cluster page can ask for secrets, which the sandbox does not have.
    dashboard.expectedErrors.push(FAILED_REQUEST, /Unknown schema for type: secret/);
    if (isPaused) {
      CLUSTERS.forEach((name) => editCluster(dashboard.world, name, (_pools, { metadata }) => {
        metadata.annotations = { ...metadata.annotations, 'provisioning.cattle.io/cluster-autoscaler-paused': 'true' };
      }));
    }
    Object.assign(answers, await overviewOf(dashboard));
    const agree = (badge, cluster, screen) => expect.soft.poll(() => shownIn(badge), { message: `${ screen } of ${ cluster }` })
      .toBe(answers[cluster]);
    // Those that a pause leaves as they were have been walked already.
    const walked = Object.keys(answers).filter((cluster) => !isPaused || answers[cluster].startsWith('paused'));
    const hasCard = (name) => !/^(no-access|karpenter)/.test(answers[name]) && !['unreachable', 'provisioning'].includes(name);

    expect(walked.length).toBeGreaterThan(12);
    await page.setViewportSize({ width: 1440, height: 3000 });
    await dashboard.openList();
    for (const cluster of walked) {
      await agree(dashboard.by('state', dashboard.row(cluster)), cluster, 'column');
      await agree((await dashboard.openPopover(cluster)).locator('[data-state]'), cluster, 'popover');
      await page.keyboard.press('Escape');
    }
    await page.setViewportSize({ width: 1280, height: 800 });
    for (const cluster of walked) {
      await agree(dashboard.by('state', await dashboard.openTab(cluster)), cluster, 'tab');
      if (await dashboard.button('Download snapshot').isVisible()) {
        dashboard.world.add(`again-${ cluster }`, loadSnapshot(await dashboard.download(dashboard.button('Download snapshot'))));
      }
    }
    for (const cluster of walked.filter(hasCard)) {
      await dashboard.explore(cluster);
      await agree(dashboard.by('answer').locator('[data-state]'), cluster, 'Explorer');
    }
    await page.goto(`${ dashboard.sandbox.origin }/dashboard/about`);
    await expect(page.getByRole('heading', { name: 'About' })).toBeVisible();
    const replays = Object.entries(await overviewOf(dashboard)).filter(([name]) => name.startsWith('again-'));

    expect(replays.length).toBeGreaterThan(12);
    expect(replays).toEqual(replays.map(([name]) => [name, answers[name.replace('again-', '')]]));
  });
}

test('the overview of 300 counts clusters whose rows it has never drawn', async({ start, page }) => {
  const dashboard = await start([]);
  const TROUBLED = { drift: 'Count drifted', rollout: 'Risky rollout', 'deletion-hangs': 'Deletion hangs' };
  const tile = (standing) => page.locator(`[data-standing="${ standing }"] strong`);

  dashboard.expectedErrors.push(FAILED_REQUEST);
  addFiller(dashboard.world, 293);
  [...Object.keys(TROUBLED), 'paused', 'provisioning'].forEach((name) => addScenario(dashboard.world, name, `z-${ name }`));
  addScenario(dashboard.world, 'drift', 'z-paused-drift');
  editCluster(dashboard.world, 'z-paused-drift', (_pools, { metadata }) => {
    metadata.annotations = { 'provisioning.cattle.io/cluster-autoscaler-paused': 'true' };
  });
  await dashboard.openOverview('?q=team-0001');
  await expect(dashboard.by('progress')).toContainText('Checked all 300 clusters.');

  // Of the others, every 25th is in backoff and every 10th is scaling up.
  await expect(tile('fine')).toHaveText(String(293 - 11 - 24));
  await expect(tile('paused')).toHaveText('2');
  expect(dashboard.requests(/machinedeployments/).length).toBeLessThan(10);
  await dashboard.openOverview('?show=attention&q=z-');
  for (const [name, words] of Object.entries(TROUBLED)) {
    await expect(dashboard.by('state', dashboard.row(`z-${ name }`))).toHaveText(words);
  }
});

test('a waiting pod of a paused cluster says who paused it, and offers to resume', async({ start }) => {
  const dashboard = await start(['at-max']);

  await dashboard.openTab('at-max');
  await dashboard.by('pause').click();
  await dashboard.save();
  await dashboard.explore('at-max', 'pod/default/scaler-cxw95');
  await expect(dashboard.by('halt')).toContainText(/The autoscaler is paused\s*Paused by admin/);
  await expect(dashboard.by('answer')).not.toContainText('maximum');
  await dashboard.button('Resume', dashboard.by('answer')).click();
  await expect(dashboard.button('Raise max', dashboard.by('answer'))).toBeVisible();
});

test('a snapshot has what the cluster has now, and says what it lacks', async({ start }) => {
  const dashboard = await start(['production']);
  const download = async() => JSON.parse(fs.readFileSync(await dashboard.download(dashboard.button('Download snapshot')), 'utf8'));

  dashboard.expectedErrors.push(FAILED_REQUEST);
  await dashboard.openTab('production', 'Capacity');
  await dashboard.settle();
  await dashboard.view('Events');
  dashboard.world.workload('production').statefulSets = [];
  dashboard.sandbox.faults.add({ match: /persistentvolumes/, reply: 500 });

  expect(await download()).toMatchObject({ statefulSets: [], reads: { persistentVolumes: { problem: { kind: 'server' } } } });
  await expect(dashboard.growl('The snapshot is incomplete')).toContainText('volumes');
});
