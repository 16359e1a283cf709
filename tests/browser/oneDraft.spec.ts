// The dialog, Rancher's form and its YAML review an edit alike.
import { dump, load } from 'js-yaml';
import { poolsOf } from '../../sandbox/types';
import { editCluster } from '../../sandbox/world/controllers';
import { MAX_SIZE, MIN_SIZE } from '../../sandbox/world/names';
import { expect, test } from './support/fixtures';

const HOLD = { 'autoscaler-ui/hold': '{"v":1,"min":1,"max":10,"heldAt":1}' };
const REFUSED = [/CreateEditView mixin failed to save/, /status of (409|500)/];

const hold = (dashboard) => editCluster(dashboard.world, 'steady', (pools) =>
  Object.assign(pools[2], { autoscalingMaxSize: 1, machineDeploymentAnnotations: HOLD }));

const withoutCopies = (key, value) => (key === MIN_SIZE || key === MAX_SIZE ? undefined : value);

/** Without what differs between two clusters and two moments, and the copies of the bounds that Rancher adds after a PUT. */
const comparable = (dashboard, cluster) => poolsOf(dashboard.world.cluster(cluster))
  .map(
    ({ machineConfigRef, ...pool }) => JSON.parse(JSON.stringify(pool, withoutCopies).replace(/\d{4}-[\d-]+T[\d:.]+Z(?=.{1,5}until)/, '')),
  );

test('the same edits give the same preview, warnings and stored pools in the dialog and in the form', async({ start, page }) => {
  async function edit(dashboard) {
    await dashboard.fill('workers', { Maximum: '90', Count: '2' });
    await dashboard.until('2099-01-01T10:00', 'Sale');
    await dashboard.fill('batch', { Minimum: '0' });
    await expect(dashboard.editor('batch').locator('[data-field="cpu"] input, input[data-field="cpu"]')).not.toHaveValue('');
    await dashboard.fill('control', { Count: '12' });
    await dashboard.acknowledgeAll();

    return [await dashboard.by('preview').innerText(), await dashboard.by('warning').allInnerTexts()];
  }

  const first = await start(['at-max']);

  await first.openTab('at-max');
  await first.by('edit').click();
  const inDialog = await edit(first);

  await first.save();
  const second = await start(['at-max']);

  second.expectedErrors.push(...REFUSED);
  await second.openForm('at-max');
  expect(await edit(second)).toEqual(inDialog);
  await second.editAsYaml();
  await second.backToForm();
  await page.getByTestId('btn-pool-scaling').click();
  await second.acknowledgeAll();
  await second.saveForm();
  await expect(page).not.toHaveURL(/mode=edit/);
  expect(inDialog[1].join()).toMatch(/very large step.*much higher.*without draining/);
  expect(comparable(second, 'at-max')).toEqual(comparable(first, 'at-max'));
  for (const pool of ['workers', 'batch']) {
    expect(second.stored('at-max', pool).machineDeploymentAnnotations['autoscaler-ui/temporary']).toContain('Sale');
  }
});

test('Rancher’s own field ends a hold only once that is confirmed, and a failed save keeps the note', async({ start, page }) => {
  const dashboard = await start(['steady']);

  dashboard.expectedErrors.push(...REFUSED);
  hold(dashboard);
  await dashboard.openForm('steady');
  const pool = await dashboard.formPool('workers');

  await pool.getByText('Show Advanced').click();
  await pool.getByLabel('Max', { exact: true }).fill('3');
  await dashboard.saveForm();
  await expect(dashboard.by('dialog')).toContainText('its earlier bounds of 1–10 are forgotten');
  await page.route('**/v1/**', (route) => (route.request().method() === 'PUT' && /provisioning/.test(route.request().url())
    ? route.fulfill({ status: 500, json: { message: 'No' } })
    : route.fallback()));
  await dashboard.save();
  await expect(dashboard.formErrors()).toHaveCount(1);
  await page.unrouteAll();

  await pool.getByLabel('Max', { exact: true }).fill('1');
  await dashboard.saveForm();
  await expect(page).not.toHaveURL(/mode=edit/);
  expect(dashboard.stored('steady', 'workers').machineDeploymentAnnotations).toMatchObject(HOLD);
});

test('saving as YAML asks what the dialog asks, and Cancel keeps the text', async({ start, page }) => {
  const dashboard = await start(['at-max']);

  dashboard.expectedErrors.push(...REFUSED);
  editCluster(dashboard.world, 'at-max', (pools) => (pools[1].quantity = 3));
  await dashboard.openForm('at-max');
  await dashboard.editAsYaml();
  const editor = page.locator('.CodeMirror').first();
  const cluster = load(await editor.evaluate((element) => element.CodeMirror.getValue()));
  const save = () => page.getByTestId('rke2-custom-create-yaml-save').or(page.getByTestId('action-button-async-button')).click();

  poolsOf(cluster).slice(1).forEach((pool) => (pool.quantity = 1));
  await editor.evaluate((element, text) => element.CodeMirror.setValue(text), dump(cluster));
  await save();
  await expect(dashboard.by('warning')).toContainText([/can lose quorum/, /3 machines are deleted without draining/]);
  await expect(dashboard.by('save')).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Not saved. Your changes are still here.').first()).toBeVisible();
  expect(dashboard.sizes('at-max', 'workers')).toEqual([1, 4, 4]);

  await save();
  await dashboard.acknowledgeAll();
  await dashboard.save();
  await expect.poll(() => dashboard.sizes('at-max', 'workers')).toEqual([1, 1, 4]);
});

test('the form announces that it would overwrite a colleague’s setting', async({ start }) => {
  const dashboard = await start(['steady']);
  const key = 'cluster.x-k8s.io/autoscaling-options-scaledownunneededtime';

  dashboard.expectedErrors.push(...REFUSED);
  await dashboard.openForm('steady');
  await dashboard.button('More settings of workers').click();
  await dashboard.editor('workers').locator('[data-field="unneededTime"]').fill('20m');
  editCluster(dashboard.world, 'steady', (pools) => (pools[2].machineDeploymentAnnotations = { [key]: '45m' }));
  await dashboard.saveForm();
  await expect(dashboard.formErrors()).toHaveText([/to 45m since you began. Saving makes it 20m/]);
  expect(dashboard.stored('steady', 'workers').machineDeploymentAnnotations[key]).toBe('45m');
});
