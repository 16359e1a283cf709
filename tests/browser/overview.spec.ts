import fs from 'node:fs';
import { addFiller } from '../../sandbox/fleet';
import { managementIdOf } from '../../sandbox/world/world';
import { FAILED_REQUEST } from './support/dashboard';
import { expect, test } from './support/fixtures';

const names = (dashboard) => dashboard.by('overviewRow').evaluateAll((rows) => rows.map((row) => row.dataset.cluster));

test('lists the fleet worst first, with filters in the URL, paging and CSV', async({ start, page }) => {
  const dashboard = await start(['paused', 'at-max', 'unhealthy', 'manual', 'eks']);

  addFiller(dashboard.world, 30);
  await dashboard.openOverview();
  await expect(dashboard.by('progress')).toHaveText('Checked all 36 clusters.');
  await expect.poll(async() => (await names(dashboard)).slice(0, 5)).toEqual(['unhealthy', 'team-0025', 'at-max', 'paused', 'team-0010']);
  await expect(dashboard.by('overview')).toContainText('Their bounds allow 68 to 238.');
  await expect(dashboard.row('team-0025')).toContainText('“batch” got no node in time');
  await expect(dashboard.row('paused')).toContainText(/Paused by admin 4\d min ago/);

  const csv = fs.readFileSync(await dashboard.download(dashboard.button('Download CSV')), 'utf8');

  expect(csv.trimEnd().split('\r\n')).toHaveLength(35);
  expect(csv).toMatch(/"paused","fleet-default\/paused","Paused","batch workers",,2,7,,"admin",".*","Storage migration"/);

  await dashboard.button('Next').click();
  await expect(dashboard.by('overviewRow')).toHaveCount(9);
  await page.getByRole('button', { name: /^3\s*Scaling/ }).click();
  await page.getByLabel('Filter by state').selectOption('scaling-up');
  await page.getByLabel('Search clusters and pools').pressSequentially('team-002');
  await expect(page).toHaveURL(/\?show=scaling&state=scaling-up&q=team-002$/);
  await page.reload();
  await expect.poll(() => names(dashboard)).toEqual(['team-0020']);
});

test('fills in progressively, and moves no row under the pointer', async({ start, page }) => {
  const dashboard = await start(['at-max', 'steady', 'unhealthy']);
  const release = dashboard.hold(new RegExp(managementIdOf('unhealthy')));

  await dashboard.openOverview();
  await expect(dashboard.by('progress')).toHaveText('1 of 4 clusters still unchecked.');
  await dashboard.row('steady').hover();
  const place = await dashboard.row('steady').boundingBox();

  release();
  await expect(dashboard.by('progress')).toHaveText('Checked all 4 clusters.');
  await dashboard.expectState('unhealthy', 'unhealthy');
  expect(await dashboard.row('steady').boundingBox()).toEqual(place);
  await page.mouse.move(0, 0);
  await expect.poll(() => names(dashboard)).toEqual(['unhealthy', 'at-max', 'steady']);
});

test('pauses and resumes in bulk, with a result for each cluster', async({ start, page }) => {
  const dashboard = await start(['steady', 'backoff', 'own-rancher', 'no-access', 'aks', 'own-unknown']);

  dashboard.expectedErrors.push(FAILED_REQUEST);
  dashboard.sandbox.faults.add({ match: /^PATCH.*\/backoff/, reply: 403 });
  await dashboard.openOverview();
  await expect(dashboard.by('progress')).toHaveText('Checked all 7 clusters.');
  await expect(dashboard.by('overviewRow').getByRole('checkbox')).toHaveCount(3);
  await page.getByRole('checkbox', { name: 'Select all on this page' }).click();
  await dashboard.button('Pause 3').click();
  await dashboard.by('save').click();
  await expect(dashboard.by('progress', dashboard.by('dialog'))).toHaveText('2 of 3 done, 1 failed');
  await expect(dashboard.by('bulkResult')).toHaveText([/backoff\s*Not saved/, /own-rancher\s*Done/, /steady\s*Done/]);
  await dashboard.button('Cancel').click();

  await dashboard.button('Resume 2').click();
  await dashboard.by('save').click();
  await expect(dashboard.by('progress', dashboard.by('dialog'))).toHaveText('2 of 3 done, 1 skipped');
  await dashboard.button('Close').click();
  await dashboard.expectState('steady', 'own-rancher');
  await dashboard.expectState('steady', 'steady');
});

test('shows the headroom at the width of a laptop', async({ start, page }) => {
  const dashboard = await start(['production']);

  await page.setViewportSize({ width: 1280, height: 800 });
  await dashboard.openOverview();
  await expect(dashboard.by('overviewRow').getByText('20 nodes')).toBeVisible();
});
