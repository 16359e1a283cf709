// The main flows, on every host and edition (`npm run test:hosts`), and for every role.
import fs from 'node:fs';
import { ownAutoscaler } from '../../sandbox/fleet/tools';
import { scalePool } from '../../sandbox/world/controllers';
import { scenario } from '../support/builders';
import { expect, test } from './support/fixtures';

for (const role of ['admin', 'owner']) {
  test(`${ role }: column, popover, pause, dialog, tab and overview`, async({ start, page, prime }) => {
    // On community Rancher the feature is off or Prime-only, and users run their own autoscaler.
    const cluster = prime ? 'at-max' : 'own-clusterapi';
    const dashboard = await start([cluster, 'steady'], { role, feature: prime });

    await dashboard.openList();
    await dashboard.expectState(prime ? 'at-max' : 'steady', cluster);
    await dashboard.expectState(prime ? 'steady' : 'not-running', 'steady');
    await expect(page.getByRole('columnheader', { name: 'Autoscaler' })).toHaveCount(1);
    await expect(dashboard.row(cluster).getByRole('cell')).toHaveCount(await page.getByRole('columnheader').count());
    await expect((await dashboard.openRowMenu(cluster)).filter({ hasText: /(Pause|Resume) Autoscaler/ })).toHaveCount(1);
    await page.keyboard.press('Escape');

    const popover = await dashboard.openPopover(cluster);

    await expect(dashboard.by('pool', popover).filter({ hasText: /^workers/ })).toContainText('wanted');
    await dashboard.by('pause', popover).click();
    await dashboard.save();
    await dashboard.expectState('paused', cluster);
    await dashboard.pick(cluster, 'Resume Autoscaler');
    await expect(dashboard.growl('Resumed')).toBeVisible();

    await dashboard.pick(cluster, 'Edit Scaling');
    await dashboard.fill('workers', { Maximum: '0' });
    await expect(dashboard.by('save')).toBeDisabled();
    await dashboard.fill('workers', { Maximum: '9' });
    await dashboard.save();
    expect(JSON.stringify(dashboard.stored(cluster, 'workers'))).toMatch(/(MaxSize":|max-size":")9/);

    await (await dashboard.openPopover(cluster)).getByRole('link', { name: 'Open details' }).click();
    await dashboard.expectState(prime ? 'pods-waiting' : 'steady');
    await expect(dashboard.pool('workers').getByRole('img', { name: /maximum of 9/ })).toBeVisible();
    await dashboard.view('Events');
    await expect(dashboard.by(prime ? 'event' : 'empty').first()).toBeVisible();
    await expect(page.getByRole('tab', { name: /^Autoscaler/ })).toHaveCount(1);
    await expect(page.locator('section#autoscaler')).toHaveCount(1);
    await expect(dashboard.by('header')).toContainText(prime ? 'Pods waiting' : 'Steady');
    await expect(page.locator('.identifying-information')).not.toContainText('Autoscaler');
    expect(dashboard.sandbox.requests.filter(({ line, byExtension }) => line.includes('/k8s/') && !byExtension)).toEqual([]);

    await page.getByRole('link', { name: 'Autoscaling', exact: true }).click();
    await expect(dashboard.by('overviewRow')).toHaveCount(2);
    await dashboard.expectState(prime ? 'pods-waiting' : 'steady', cluster);
  });
}

test('a cluster page that is loaded directly has our actions in its menu', async({ start, page, prime }) => {
  const cluster = prime ? 'steady' : 'own-clusterapi';
  const dashboard = await start([cluster], { feature: prime });

  await dashboard.openTab(cluster);
  await page.getByTestId('masthead-action-menu').click();
  await expect(page.getByRole('menuitem', { name: 'Pause Autoscaler' })).toHaveCount(1);
  await page.getByRole('menuitem', { name: 'Edit Scaling' }).click();
  await expect(dashboard.by('save')).toBeVisible();
});

test('the cluster form blocks bad bounds, and keeps a count that moved', async({ start, page, prime }) => {
  const cluster = prime ? 'steady' : 'own-clusterapi';
  const dashboard = await start([cluster], { feature: prime });
  const saves = () => dashboard.sandbox.requests.filter(({ line }) => /^(PUT|POST) \/v1\/(rke-machine-config|provisioning)/.test(line));

  // The form logs each save that is refused, by a hook or by a 409.
  dashboard.expectedErrors.push(/CreateEditView mixin failed to save/, /status of 409/);
  await dashboard.openForm(cluster);
  await dashboard.fill('workers', { Minimum: '2' });
  await dashboard.saveForm();
  await expect(page.getByTestId('banner-content').filter({ hasText: 'Pool workers, Count: The count must be between 2 and 4.' }))
    .toBeVisible();
  expect(saves()).toEqual([]);

  await dashboard.fill('workers', { Minimum: '1', Maximum: '8' });
  scalePool(dashboard.world, cluster, 'workers', 3);
  await dashboard.saveForm();
  await expect(page).not.toHaveURL(/mode=edit/);
  expect(JSON.stringify(dashboard.stored(cluster, 'workers'))).toMatch(/(MaxSize":|max-size":")8/);
  expect(dashboard.stored(cluster, 'workers').quantity).toBe(3);
});

test('the cluster form keeps an edit through Edit as YAML, and checks the YAML too', async({ start, page, prime }) => {
  const cluster = prime ? 'steady' : 'own-clusterapi';
  const dashboard = await start([cluster], { feature: prime });
  const replaceInYaml = (from, to) => page.locator('.CodeMirror').first().evaluate(({ CodeMirror: editor }, change) => {
    editor.setValue(editor.getValue().replace(...change));
  }, [from, to]);
  const saveYaml = () => page.getByTestId('rke2-custom-create-yaml-save').or(page.getByTestId('action-button-async-button')).click();

  dashboard.expectedErrors.push(/status of 409/);
  await dashboard.openForm(cluster);
  await dashboard.fill('workers', { Count: '3', Maximum: '0' });
  await page.getByTestId('rke2-custom-create-yaml').click();
  await expect(dashboard.formErrors()).toHaveText([/^\s*Pool workers, Maximum: Enter a maximum of 1 or more\. See/]);

  await dashboard.fill('workers', { Maximum: '4' });
  await dashboard.editAsYaml();
  await dashboard.backToForm();
  await page.getByTestId('btn-pool-scaling').click();
  await expect(dashboard.field('workers', 'Count')).toHaveValue('3');

  await dashboard.editAsYaml();
  await replaceInYaml('quantity: 3', 'quantity: 30');
  await saveYaml();
  await expect(dashboard.formErrors()).toHaveText([/Pool workers, Count: The count must be between 1 and 4/]);
  await replaceInYaml('quantity: 30', 'quantity: 3');
  scalePool(dashboard.world, cluster, 'batch', 2);
  await saveYaml();
  await expect(page).not.toHaveURL(/mode=edit/);
  expect(['workers', 'batch'].map((pool) => dashboard.stored(cluster, pool).quantity)).toEqual([3, 2]);
});

test('member: sees the bounds and what is missing, and is offered nothing', async({ start, page, prime }) => {
  const cluster = prime ? 'at-max' : 'own-clusterapi';
  const dashboard = await start([cluster], { role: 'member', feature: prime });

  await dashboard.openList();
  await dashboard.expectState('no-access', cluster);
  await expect((await dashboard.openRowMenu(cluster)).filter({ hasText: /Autoscaler|Scaling/ })).toHaveCount(0);
  await page.keyboard.press('Escape');

  const popover = await dashboard.openPopover(cluster);

  await expect(popover).toContainText('A permission is missing: list configmaps (kube-system).');
  await expect(popover.getByRole('img', { name: /minimum of 1 and a maximum of 4/ })).toBeVisible();
  await expect(popover.getByRole('button', { name: /Pause|Edit/ })).toHaveCount(0);

  const tab = await dashboard.openTab(cluster);

  await expect(dashboard.by('unchecked')).toContainText('Could not check events, pods');
  await expect(tab.getByRole('button', { name: /Pause|Edit|Hold/ })).toHaveCount(0);
  await dashboard.view('Nodes');
  await expect(tab).toContainText('Could not check pods.');
  await expect(tab).not.toContainText('no node is removed');
  expect(fs.readFileSync(await dashboard.download(dashboard.button(/Download the role/, tab)), 'utf8')).toContain('kind: RoleTemplate');

  await dashboard.openOverview();
  await dashboard.expectState('no-access', cluster);
  await expect(dashboard.by('overview').getByRole('checkbox')).toHaveCount(0);
});

test('a user with no clusters sees an empty overview', async({ start, prime }) => {
  const dashboard = await start(['steady'], { role: 'none', feature: prime });

  await dashboard.openOverview();
  await expect(dashboard.by('empty')).toContainText('None of your clusters is autoscaled.');
  await dashboard.go('/dashboard/c/_/manager/provisioning.cattle.io.cluster');
  await expect(dashboard.page.getByRole('heading', { name: 'Clusters' })).toBeVisible();
  await expect(dashboard.by('cell')).toHaveCount(0);
  expect(dashboard.requests(/k8s/)).toEqual([]);
});

test('the Cluster Explorer has the card, and the answer for a waiting pod', async({ start, prime }) => {
  const dashboard = await start([]);
  const autoscalers = prime ? undefined : [ownAutoscaler('kube-system', '1.33.0', { 'cloud-provider': 'clusterapi' })];

  dashboard.world.add('shop', { ...scenario('at-max'), autoscalers });
  await dashboard.explore('shop');
  await expect(dashboard.by('answer')).toBeVisible();
  await dashboard.explore('shop', 'pod/default/huge-jn6dq');
  await expect(dashboard.by('answer')).toContainText('No pool fits');
});
