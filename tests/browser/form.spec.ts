import { editCluster } from '../../sandbox/world/controllers';
import { expect, test } from './support/fixtures';

const REFUSED_SAVE = /CreateEditView mixin failed to save/;
const saves = (dashboard) =>
  dashboard.sandbox.requests.filter(({ line }) => /^(PUT|POST) \/v1\/(rke-machine-config|provisioning)/.test(line));

test('the create form refuses what the dialog refuses, before any machine config is sent', async({ start, page }) => {
  const dashboard = await start([]);
  const banner = page.getByTestId('banner-content');

  dashboard.expectedErrors.push(REFUSED_SAVE);
  await dashboard.openForm();
  await page.getByTestId('name-ns-description-name').getByRole('textbox').fill('new');
  await dashboard.editor('pool1').getByRole('checkbox').click();
  await dashboard.fill('pool1', { Minimum: '2' });
  await dashboard.saveForm();
  await expect(banner.filter({ hasText: 'Pool pool1: The count must be between 2 and 3.' })).toBeVisible();

  await dashboard.button('Set count to 2').click();
  await dashboard.saveForm();
  await expect(banner.filter({ hasText: /Confirm.*quorum/ })).toBeVisible();
  expect(saves(dashboard)).toEqual([]);

  await dashboard.acknowledgeAll();
  await dashboard.saveForm();
  await expect.poll(() => dashboard.world.cluster('new') && dashboard.sizes('new', 'pool1')).toEqual([2, 2, 3]);
});

test('bounds from Rancher’s own fields are checked against the count that it hides, with our tab never opened', async({ start, page }) => {
  const dashboard = await start(['steady']);

  dashboard.expectedErrors.push(REFUSED_SAVE, /status of 409/);
  editCluster(dashboard.world, 'steady', ([batch]) => (batch.quantity = 3));
  await dashboard.go('/dashboard/c/_/manager/provisioning.cattle.io.cluster/fleet-default/steady?mode=edit');
  await page.getByText('Show Advanced').first().click();
  await page.getByLabel('Max', { exact: true }).first().fill('2');
  await dashboard.saveForm();
  await expect(page.getByTestId('banner-content').filter({ hasText: 'Pool batch: The count must be between 1 and 2.' })).toBeVisible();
  expect(saves(dashboard)).toEqual([]);

  editCluster(dashboard.world, 'steady', (pools) => pools.push({ ...pools[2], name: 'added' }));
  await dashboard.saveForm();
  await expect(page.getByTestId('banner-content').filter({ hasText: 'added or removed the pool added' })).toBeVisible();
  expect(saves(dashboard)).toEqual([]);
  editCluster(dashboard.world, 'steady', (pools) => pools.pop());

  // With the websocket down, only the check before saving can learn of the autoscaler's move.
  dashboard.expectedErrors.push(/WebSocket/);
  dashboard.sandbox.setDown(true);
  editCluster(dashboard.world, 'steady', ([batch]) => (batch.quantity = 2));
  await dashboard.saveForm();
  await expect(page).not.toHaveURL(/mode=edit/);
  expect(dashboard.sizes('steady', 'batch')).toEqual([1, 2, 2]);
});
