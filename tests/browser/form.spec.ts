import { poolsOf } from '../../sandbox/types';
import { editCluster, scalePool } from '../../sandbox/world/controllers';
import { expect, test } from './support/fixtures';

const REFUSED_SAVE = /CreateEditView mixin failed to save/;
const saves = (dashboard) =>
  dashboard.sandbox.requests.filter(({ line }) => /^(PUT|POST) \/v1\/(rke-machine-config|provisioning)/.test(line));

test('the create form refuses what the dialog refuses, before any machine config is sent', async({ start, page }) => {
  const dashboard = await start([], { provisionMs: 3_600_000 });
  const banner = page.getByTestId('banner-content');

  dashboard.expectedErrors.push(REFUSED_SAVE);
  await dashboard.openForm();
  await page.getByTestId('name-ns-description-name').getByRole('textbox').fill('new');
  await dashboard.editor('pool1').getByRole('checkbox').click();
  await dashboard.fill('pool1', { Minimum: '2' });
  await dashboard.saveForm();
  await expect(banner.filter({ hasText: 'Pool pool1, Count: The count must be between 2 and 3.' })).toBeVisible();

  await dashboard.button('Set count to 2').click();
  await dashboard.saveForm();
  await expect(banner.filter({ hasText: /Confirm.*quorum/ })).toBeVisible();
  expect(saves(dashboard)).toEqual([]);

  await dashboard.acknowledgeAll();
  await dashboard.saveForm();
  await expect.poll(() => dashboard.world.cluster('new') && dashboard.sizes('new', 'pool1')).toEqual([2, 2, 3]);
  await expect(page).not.toHaveURL(/create/);
  await dashboard.expectState('starting', 'new');
  await expect(dashboard.by('cell', dashboard.row('new'))).toContainText('Provisioning');
});

test('bounds from Rancher’s own fields are checked against the count that it hides, with our tab never opened', async({ start, page }) => {
  const dashboard = await start(['steady']);

  dashboard.expectedErrors.push(REFUSED_SAVE, /status of 409/);
  editCluster(dashboard.world, 'steady', ([batch]) => (batch.quantity = 3));
  await dashboard.go('/dashboard/c/_/manager/provisioning.cattle.io.cluster/fleet-default/steady?mode=edit');
  await page.getByText('Show Advanced').first().click();
  await page.getByLabel('Max', { exact: true }).first().fill('2');
  await dashboard.saveForm();
  await expect(page.getByTestId('banner-content').filter({ hasText: 'Pool batch, Count: The count must be between 1 and 2.' }))
    .toBeVisible();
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

test('follows bounds that someone else has changed, and offers to delete nothing', async({ start, page }) => {
  const dashboard = await start(['steady']);

  dashboard.expectedErrors.push(/status of 409/);
  await dashboard.openForm('steady');
  editCluster(dashboard.world, 'steady', (pools) => Object.assign(pools[2], { autoscalingMaxSize: 20, quantity: 12 }));
  await expect(dashboard.field('workers', 'Maximum')).toHaveValue('20');
  await dashboard.editor('workers').getByRole('checkbox').uncheck();
  await dashboard.editor('workers').getByRole('checkbox').check();
  await dashboard.saveForm();
  await expect(page).not.toHaveURL(/mode=edit/);
  expect(dashboard.sizes('steady', 'workers')).toEqual([1, 12, 20]);
});

test('a pool that is added before Edit as YAML is the user’s own', async({ start, page }) => {
  const dashboard = await start(['steady']);

  await dashboard.openForm('steady');
  await page.getByTestId('tab-list-add').click();
  await dashboard.editAsYaml();
  await dashboard.backToForm();
  await dashboard.saveForm();
  await expect(page).not.toHaveURL(/mode=edit/);
  expect(poolsOf(dashboard.world.cluster('steady'))).toHaveLength(4);
});

test('clearing Rancher’s own box stops autoscaling, although Rancher has copied the bounds', async({ start, page }) => {
  const dashboard = await start(['stale-copies']);

  await dashboard.openForm('stale-copies');
  const pool = await dashboard.formPool('workers');

  await pool.getByText('Show Advanced').click();
  await pool.getByText(/Enable autoscaler/i).click();
  await dashboard.saveForm();
  await expect(page).not.toHaveURL(/mode=edit/);
  expect(JSON.stringify(dashboard.stored('stale-copies', 'workers'))).not.toMatch(/size/i);
});

test('with an autoscaler of the user’s own, Rancher’s box needs confirming, and + and − stop at the bounds', async({ start, page }) => {
  const dashboard = await start(['own-rancher', 'own-unknown']);

  dashboard.expectedErrors.push(REFUSED_SAVE);
  await dashboard.go('/dashboard/c/_/manager/provisioning.cattle.io.cluster/fleet-default/own-unknown?mode=edit');
  const pool = await dashboard.formPool('workers');

  await pool.getByText('Show Advanced').click();
  await pool.getByText(/Enable autoscaler/i).click();
  await dashboard.saveForm();
  await expect(dashboard.formErrors()).toHaveText([/already has its own autoscaler/]);
  expect(saves(dashboard)).toEqual([]);

  scalePool(dashboard.world, 'own-rancher', 'workers', 4);
  await dashboard.openTab('own-rancher');
  await page.getByRole('tab', { name: 'Machine Pools' }).click();
  const disabled = (id) => page.getByTestId(id).evaluateAll((buttons) => buttons.map((button) => button.disabled));

  // In the order batch, control, workers.
  await expect.poll(() => disabled('scale-up-button')).toEqual([false, false, true]);
  expect((await disabled('scale-down-button')).filter((_, index) => index !== 1)).toEqual([true, false]);
});
