import { editCluster } from '../../sandbox/world/controllers';
import { expect, test } from './support/fixtures';

test('a rehearsal names the hang, survives a reload, and offers draining where there is none', async({ start, page }) => {
  const dashboard = await start(['production']);
  const answer = dashboard.by('rehearsal');

  editCluster(dashboard.world, 'production', (pools, { spec }) => {
    pools.forEach((pool) => (pool.drainBeforeDelete = false));
    spec.rkeConfig.upgradeStrategy = { workerDrainOptions: { enabled: true, deleteEmptyDirData: true } };
  });
  await dashboard.openTab('production', 'Capacity');
  await dashboard.topic('Rehearsal');
  await page.getByLabel('Pool', { exact: true }).selectOption('web-a');
  await page.getByLabel('Draining').selectOption('on');
  await expect(answer).toContainText(/Replacing “web-a” hangs at machine 4 of 4.*patch pdb\/ledger/s);
  await page.reload();
  await expect(answer.locator('[data-outcome="hangs"]')).toHaveCount(1);
  await page.getByLabel('Another machine size').check();
  await page.getByLabel('CPU of a node').fill('1e9');
  await expect(dashboard.by('fieldError')).toHaveText('Enter 1 to 2048.');
  await page.getByLabel('Another machine size').uncheck();
  await page.getByLabel('Draining').selectOption('');
  await expect(answer).toContainText('its pods stop without notice');
  expect(dashboard.writes()).toEqual([]);
  await dashboard.button('Turn on draining').click();
  await dashboard.save();
  await expect(answer).toContainText('hangs');
  await page.getByLabel('Change', { exact: true }).selectOption('true');
  await expect(answer).toContainText('Upgrading “web-a” hangs');
});

test('another machine size, spare room, and a hint from the metrics API', async({ start, page }) => {
  const dashboard = await start(['over-requested']);

  dashboard.world.workload('over-requested').services = [];
  await dashboard.openTab('over-requested', 'Capacity');
  await page.getByLabel('Another machine size').selectOption('data');
  await page.getByLabel('Memory of a node').fill('24Gi');
  await expect(dashboard.by('whatIf')).toContainText(/3 pods would wait.*Today19 nodes/s);
  await dashboard.topic('Spare room');
  await page.getByLabel('Add a Deployment, StatefulSet or Job').fill('checkout');
  await page.keyboard.press('Enter');
  await page.getByLabel('Replicas').fill('40');
  await expect(dashboard.by('spare')).toContainText(/40 of 40 more replicas would start at once.*costs \d+ nodes.*kind: PriorityClass/s);
  await dashboard.topic('Savings');
  await dashboard.button('Compare requests with usage').click();
  await expect(page.locator('[data-cause="requests"]').first()).toContainText(/A hint only.*150m CPU.*single reading of the metrics API/s);
});

test('the threshold and requests are ranked, ticked together, and the threshold opens in the editor', async({ start, page }) => {
  const dashboard = await start(['over-requested']);
  const row = (cause) => page.locator(`[data-cause="${ cause }"]`).first();

  await dashboard.openTab('over-requested', 'Capacity');
  await dashboard.topic('Savings');
  await dashboard.button('Compare requests with usage').click();
  await expect(row('requests')).toContainText(/Each pod can request 2\d0m CPU.*168 hours in Prometheus/s);
  await row('requests').getByRole('checkbox').check();
  await row('minimum').getByRole('checkbox').check();
  await expect(dashboard.by('together')).toContainText(/these 2 changes would free \d+ nodes/);
  await dashboard.why(row('threshold'));
  await expect(row('threshold')).toContainText(/\d+ pods? of checkout/);
  await dashboard.button('Set it in the editor').click();
  await expect(dashboard.by('forecast')).toContainText(/“web-a” ends at 2 to 3 nodes/);
});

test('Rancher’s form gives the verdict on a new Kubernetes version or machine config, beside Save', async({ start, page }) => {
  const dashboard = await start(['production']);

  editCluster(dashboard.world, 'production', (pools, { spec }) => {
    pools.forEach((pool) => (pool.drainBeforeDelete = true));
    spec.kubernetesVersion = 'v1.31.1+rke2r1';
  });
  await dashboard.openForm('production');
  await dashboard.settle();
  await expect(dashboard.by('rehearsal')).toHaveCount(0);
  await page.getByTestId('btn-basic').click();
  await page.locator('.labeled-select', { hasText: 'Kubernetes Version' }).click();
  await page.getByRole('option', { name: /v1\.31\.5/ }).click();
  await expect(dashboard.by('rehearsal')).toContainText(/Upgrading “.*” drains nothing/);
  await expect(dashboard.by('rehearsal')).toBeInViewport();

  await (await dashboard.formPool('web-a')).getByLabel('Size').fill('small');
  await expect(dashboard.by('rehearsal')).toContainText(/Replacing “web-a” hangs at machine 4 of 4.*today’s size/s);
});
