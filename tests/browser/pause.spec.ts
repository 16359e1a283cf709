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

test('the bulk bar ends in one summary that names each failure', async({ start, page }) => {
  const dashboard = await start(['at-max', 'backoff', 'steady', 'manual']);

  dashboard.expectedErrors.push(FAILED_REQUEST);
  dashboard.sandbox.faults.add({ match: /^PATCH.*\/backoff/, reply: 403, times: 1 });
  await dashboard.openList();
  await dashboard.expectState('steady', 'steady');
  await page.getByRole('columnheader').getByRole('checkbox').click();
  await page.getByRole('button', { name: /Pause Autoscaler/ }).click();
  await dashboard.by('save').click();
  await expect(dashboard.growl(/./)).toHaveText([/Paused 2 of 3 autoscalers.*backoff: Not saved/s]);
  await dashboard.expectState('backoff', 'backoff');

  await dashboard.save();
  expect(dashboard.writes()).toHaveLength(4);
  await page.getByRole('button', { name: /Resume Autoscaler/ }).click();
  await dashboard.save();
  expect(['at-max', 'backoff', 'steady'].map((cluster) => annotations(dashboard, cluster)[PAUSED])).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
