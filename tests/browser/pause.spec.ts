import { addFiller, addScenario } from '../../sandbox/fleet';
import { editCluster } from '../../sandbox/world/controllers';
import { PAUSED } from '../../sandbox/world/names';
import { FAILED_REQUEST } from './support/dashboard';
import { expect, test } from './support/fixtures';

const annotations = (dashboard, cluster) => dashboard.world.cluster(cluster).metadata.annotations;

test('pauses with a reason and resumes from the tab', async({ start, page }) => {
  const dashboard = await start(['steady']);

  await page.clock.install();
  const tab = await dashboard.openTab('steady');
  const original = annotations(dashboard, 'steady');

  await dashboard.by('pause').click();
  await page.getByLabel('Reason (optional)').fill('Node upgrade');
  await dashboard.save();
  await expect(dashboard.by('state', tab)).toHaveText('Pausing');
  await expect(tab).toContainText(/Paused by admin \d+ s ago: Node upgrade/);
  expect(annotations(dashboard, 'steady')[PAUSED]).toBe('true');

  dashboard.world.workload('steady').stopsAt = 0;
  await dashboard.skip(12);
  await expect(dashboard.by('state', tab)).toHaveText('Paused');

  await dashboard.by('resume').click();
  await dashboard.expectState('steady');
  expect(annotations(dashboard, 'steady')).toEqual(original);
});

test('takes any value as paused, pauses an unreachable cluster, and changes nothing on a failure', async({ start }) => {
  const dashboard = await start(['steady', 'unreachable']);

  dashboard.expectedErrors.push(FAILED_REQUEST);
  editCluster(dashboard.world, 'steady', (_pools, cluster) => (cluster.metadata.annotations[PAUSED] = 'false'));
  await dashboard.openList();
  await dashboard.expectState('paused', 'steady');

  dashboard.sandbox.faults.add({ match: /^PATCH/, reply: 403, times: 1 });
  await dashboard.by('resume', await dashboard.openPopover('steady')).click();
  await expect(dashboard.growl('Could not resume')).toContainText('this user may not do that');
  await dashboard.expectState('paused', 'steady');
  await dashboard.by('resume', dashboard.by('popover')).click();
  await dashboard.expectState('steady', 'steady');
  expect(annotations(dashboard, 'steady')).not.toHaveProperty([PAUSED]);

  await dashboard.page.keyboard.press('Escape');
  await dashboard.pick('unreachable', 'Pause Autoscaler');
  await dashboard.save();
  await dashboard.expectState('paused', 'unreachable');
});

const results = (dashboard, step) => dashboard.by('bulkResult').and(dashboard.page.locator(`[data-step="${ step }"]`));

test('the bulk bar accounts for every selected cluster, also below the fold', async({ start, page }) => {
  const dashboard = await start(['aks', 'at-max', 'backoff', 'drift', 'manual', 'paused']);
  const replicas = () => dashboard.world.workload('z-own').deployments[0].spec.replicas;

  // The dashboard redraws all rows for each write, so a low window is much quicker than a long list.
  await page.setViewportSize({ width: 1440, height: 600 });
  addFiller(dashboard.world, 4);
  addScenario(dashboard.world, 'own-rancher', 'z-own');
  dashboard.expectedErrors.push(FAILED_REQUEST);
  dashboard.sandbox.faults.add({ match: /^PATCH.*\/backoff/, reply: 403, times: 1 });
  await dashboard.openList();
  await dashboard.expectState('at-max', 'at-max');
  await expect(dashboard.row('z-own')).not.toBeInViewport();
  await page.getByRole('columnheader').getByRole('checkbox').click();
  await page.getByRole('button', { name: /Pause Autoscaler/ }).click();
  await expect(dashboard.by('warning')).toContainText('drift: “workers” has 1 machine, but its count is 3.');
  await dashboard.by('save').click();
  await expect(dashboard.growl(/./)).toHaveText([/Paused 6 of 12 clusters, 5 skipped, 1 failed.*backoff: Not saved/s]);
  await expect(results(dashboard, 'skipped')).toHaveText([
    /aks.*The cloud runs/s,
    /drift.*did not confirm/s,
    /local.*no autoscaler/s,
    /manual.*no autoscaler/s,
    /paused.*already paused by admin/s,
  ]);
  expect([replicas(), annotations(dashboard, 'drift')[PAUSED]]).toEqual([0, undefined]);

  await dashboard.by('save').click();
  await expect(results(dashboard, 'done')).toHaveCount(7);
  await dashboard.button('Close').click();
  await page.getByRole('button', { name: /Resume Autoscaler/ }).click();
  await dashboard.by('save').click();
  await expect(results(dashboard, 'done')).toHaveCount(8);
  expect([replicas(), annotations(dashboard, 'backoff')[PAUSED]]).toEqual([2, undefined]);
});

test('says so when someone else has just paused, and asks before a resume sets off drift', async({ start, page }) => {
  const dashboard = await start(['drift', 'steady']);
  const pauseAs = (name) => editCluster(dashboard.world, name, (_pools, { metadata }) => Object.assign(metadata.annotations, {
    [PAUSED]: 'true', 'autoscaler-ui/pause': '{"v":1,"by":"owner","at":"2026-01-01T00:00:00Z"}'
  }));

  dashboard.expectedErrors.push(FAILED_REQUEST);
  await dashboard.openTab('steady');
  await dashboard.by('pause').click();
  await page.getByLabel('Reason (optional)').fill('Mine');
  dashboard.sandbox.faults.add({ match: /^PATCH/, times: 1, before: () => pauseAs('steady') });
  await dashboard.by('save').click();
  await expect(dashboard.by('dialogError')).toHaveText('It is already paused by owner. Your reason was not saved.');
  await dashboard.button('Close').click();
  await dashboard.by('resume').dblclick({ delay: 150 });
  await dashboard.expectState('steady');
  await expect(dashboard.by('dialog')).toBeHidden();

  annotations(dashboard, 'drift')[PAUSED] = 'true';
  await dashboard.openTab('drift');
  await dashboard.by('resume').click();
  await expect(dashboard.by('save')).toBeDisabled();
  await dashboard.acknowledgeAll();
  await dashboard.save();
  expect(annotations(dashboard, 'drift')).not.toHaveProperty([PAUSED]);
});

test('a pause from elsewhere is never shown as a failure, nor is the wait after a resume', async({ start, page }) => {
  const dashboard = await start(['own-rancher', 'own-crashing', 'eks'], { prime: false, startupMs: 3_600_000 });
  const stop = (name) => {
    dashboard.world.workload(name).deployments[0].spec.replicas = 0;
    dashboard.world.workload(name).stopsAt = 0;
  };

  stop('eks');
  await page.clock.install();
  await dashboard.openList();
  await dashboard.expectState('paused', 'eks');
  await expect((await dashboard.openRowMenu('own-crashing')).filter({ hasText: /(Pause|Resume) Autoscaler/ })).toHaveText(['Pause Autoscaler']);
  await page.keyboard.press('Escape');
  await dashboard.expectState('steady', 'own-rancher');
  await dashboard.by('cell', dashboard.row('own-rancher')).evaluate((cell) => {
    window.shown = new Set();
    new MutationObserver(() => window.shown.add(cell.querySelector('[data-state]').dataset.state)).observe(cell, {
      subtree:    true,
      attributes: true,
    });
  });

  stop('own-rancher');
  await dashboard.skip(35);
  await dashboard.pick('own-rancher', 'Resume Autoscaler');
  await dashboard.expectState('starting', 'own-rancher');
  await dashboard.settle();
  expect(await page.evaluate(() => [...window.shown].filter((state) => state !== 'steady'))).toEqual(['paused', 'starting']);
});

test('a native cluster that Rancher scales is paused by its annotation', async({ start }) => {
  const dashboard = await start(['native-managed']);

  await dashboard.openTab('native-managed');
  await dashboard.by('pause').click();
  await dashboard.save();
  await dashboard.expectState('paused');
  expect(dashboard.requests(/^PATCH/).map(({ line }) => line)).toEqual([
    'PATCH /apis/cluster.x-k8s.io/v1beta2/namespaces/fleet-default/clusters/native-managed',
  ]);
});
