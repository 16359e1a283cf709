// What each kind of user is told, beyond the owner and the member of flows.spec.ts.
import { FAILED_REQUEST } from './support/dashboard';
import { expect, test } from './support/fixtures';

test('the read-only role gives a complete tab', async({ start }) => {
  const dashboard = await start(['at-max'], { role: 'viewer' });

  await dashboard.openTab('at-max');
  await expect(dashboard.finding('at-max')).toBeVisible();
  await expect(dashboard.by('unchecked').or(dashboard.by('edit'))).toHaveCount(0);
  await dashboard.view('Nodes');
  await expect(dashboard.by('node')).toHaveCount(6);
});

test('without Cluster API’s objects, pools keep their names and no advice is given for a node of an unknown pool', async({ start }) => {
  const dashboard = await start(['at-max'], { role: 'report-reader' });
  const tab = await dashboard.openTab('at-max');

  await expect(dashboard.pool('workers')).toContainText('4 ready');
  await dashboard.view('Nodes');
  await expect(dashboard.by('node')).toHaveCount(6);
  await expect(tab).not.toContainText(/cloud provider|raise the pool’s threshold/);
});

test('the owner of a cluster that Turtles imported is told where its bounds are', async({ start }) => {
  const dashboard = await start(['native'], { role: 'owner' });

  await expect(await dashboard.openTab('native')).toContainText('Cluster API object in Rancher’s local cluster, which you may not read');
  await expect(dashboard.by('edit')).toHaveCount(0);
});

test('an expired login is called that', async({ start, page }) => {
  const dashboard = await start(['steady']);

  dashboard.expectedErrors.push(FAILED_REQUEST);
  await page.clock.install();
  const tab = await dashboard.openTab('steady');

  await dashboard.settle();
  dashboard.world.loggedOut = true;
  await dashboard.skip(12);
  await expect(dashboard.by('explanation')).toContainText(/login has expired.*Log in again/s);
  await expect(tab).not.toContainText(/No access|permission/);
});

test('each cluster’s report is aged by its own clock, and one that is being provisioned does not lead the overview', async({ start }) => {
  const dashboard = await start(['steady', 'at-max', 'provisioning']);

  dashboard.world.workload('steady').clockAheadMs = -3_600_000;
  dashboard.world.workload('at-max').clockAheadMs = 3_600_000;
  await dashboard.openOverview();
  await expect(dashboard.by('state')).toHaveText(['At maximum', 'Provisioning', 'Steady']);
  for (const cluster of ['steady', 'at-max']) {
    await expect(await dashboard.openPopover(cluster)).toContainText(/Reported \d+ s ago/);
    await dashboard.page.keyboard.press('Escape');
  }
});
