// The extension fails without taking the dashboard with it.
import { CLUSTER_LIST } from '../../sandbox/server';
import { FAILED_REQUEST } from './support/dashboard';
import { expect, test } from './support/fixtures';

/** As after an upgrade: the entry script has been loaded, and its other files are gone. */
async function loseChunks(dashboard) {
  dashboard.expectedErrors.push(FAILED_REQUEST);
  await dashboard.page.route(/uiplugins\/.*\.umd\.min\.[^/]+\.js/, (route) => route.fulfill({ status: 404 }));
}

test('after an upgrade, an open page asks for a reload, and its dialog closes', async({ start, page }) => {
  const dashboard = await start(['steady']);

  await dashboard.openTab('steady');
  await loseChunks(dashboard);
  await dashboard.by('edit').click();
  await expect(page.getByRole('dialog')).toContainText('It may have been upgraded');
  // The dashboard traps the focus a moment later, and throws if the dialog has gone by then.
  await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await dashboard.view('History');
  await expect(dashboard.by('broken')).toHaveText(/Reload the page/);

  await page.unrouteAll();
  await dashboard.button('Reload the page').click();
  await expect(dashboard.by('historyView')).toBeVisible();
});

test('after an upgrade, the list works, and the form saves only a cluster that does not autoscale', async({ start, page }) => {
  const dashboard = await start(['steady', 'manual']);

  dashboard.expectedErrors.push(/CreateEditView mixin failed to save/);
  await loseChunks(dashboard);
  await dashboard.go(CLUSTER_LIST);
  await expect(dashboard.by('broken', dashboard.row('steady'))).toHaveText('Reload needed');

  await dashboard.openForm('steady');
  await dashboard.saveForm();
  await expect(dashboard.formErrors()).toHaveText([/cannot check this save/]);

  await dashboard.go(CLUSTER_LIST);
  await dashboard.openForm('manual');
  await dashboard.saveForm();
  await expect(page).not.toHaveURL(/mode=edit/);
});

test('an error in working out an answer is shown in its place, and one in a download is named', async({ start, page }) => {
  const dashboard = await start(['production']);

  dashboard.world.workload('production').daemonSets.push({ metadata: { name: 'empty', namespace: 'default' }, spec: {} });
  await dashboard.openTab('production', 'Capacity');
  await expect(dashboard.by('broken').first()).toContainText('The DaemonSet default/empty has no pod template.');
  await expect(dashboard.by('loading')).toHaveCount(0);

  await page.evaluate(() => (URL.createObjectURL = () => {
    throw new Error('Out of memory');
  }));
  await dashboard.button('Download snapshot').click();
  await expect(dashboard.growl('Out of memory')).toBeVisible();
});
