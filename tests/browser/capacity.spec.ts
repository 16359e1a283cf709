import { expect, test } from './support/fixtures';

const PICKER = 'Add a Deployment, StatefulSet or Job';
const ALL_PODS = /pods\?fieldSelector=status.phase!=/;

test('a what-if is asked by keyboard, survives a reload, and leads to the editor', async({ start, page }) => {
  const dashboard = await start(['production']);
  const answer = dashboard.by('whatIf');

  await dashboard.openTab('production', 'Capacity');
  await page.getByLabel(PICKER).fill('checkout');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Replicas')).toBeFocused();
  await expect(answer).toContainText('Forecast: every pod gets a node');
  await page.keyboard.type('100');
  await expect(dashboard.by('fate')).toContainText(/checkout: 30 fit now, 36 go to new nodes of .*, and 34 would wait/);
  await expect(page).toHaveURL(/whatIf=Deployment\/store\/checkout\/100/);

  // It outlasts the dashboard's own navigations: to another tab, and away and back.
  await page.getByRole('tab', { name: 'Machine Pools' }).click();
  await page.getByRole('tab', { name: 'Autoscaler' }).click();
  await expect(page).toHaveURL(/checkout\/100.*#autoscaler/);
  await page.getByLabel('Replicas').fill('101');
  await dashboard.openOverview();
  await page.goBack();
  await expect(page.getByLabel('Replicas')).toHaveValue('101');
  await page.getByLabel('Replicas').fill('100');
  await page.reload();
  await expect(answer).toContainText('Forecast: 34 pods would wait');
  expect(dashboard.writes()).toEqual([]);
  await dashboard.button(/^Raise max/, answer).click();
  await expect(dashboard.field('web-a', 'Maximum')).toBeFocused();
  await dashboard.save();
  await expect(answer).toContainText('Forecast: every pod gets a node, with 18 new nodes');
});

test('absurd figures are refused beside their field, and stay as typed', async({ start, page }) => {
  const dashboard = await start(['production']);

  await dashboard.openTab('production', 'Capacity');
  await dashboard.button('Type requests').click();
  for (const [label, text, error, valid] of [
    ['Replicas', '1000000', 'Enter at most 10,000.', '10000'],
    ['Replicas', 'a,b/c', 'Enter a whole number', '3'],
    ['CPU of a pod', '-1', 'Enter cores', '64'],
  ]) {
    await page.getByLabel(label).fill(text);
    await expect(dashboard.by('fieldError')).toContainText(error);
    await expect(page.getByLabel(label)).toHaveValue(text);
    await expect(dashboard.by('whatIf')).toBeHidden();
    await page.getByLabel(label).fill(valid);
    await expect(dashboard.by('whatIf')).toBeVisible();
  }
  await expect(dashboard.by('fate')).toContainText('3 would wait. No pool fits.');
});

test('HPAs that outgrow the maximums are a finding, which its fix ends', async({ start, page }) => {
  const dashboard = await start(['production']);

  await dashboard.openTab('production', 'Capacity');
  await page.getByLabel('Every HPA reaches its maximum').check();
  await expect(dashboard.by('fate')).toHaveCount(4);
  await dashboard.view('Summary');
  await dashboard.button('Raise maximums', dashboard.finding('hpas-outgrow')).click();
  await dashboard.save();
  await expect(dashboard.finding('hpas-outgrow')).toBeHidden();
  await dashboard.view('Capacity');
  await expect(dashboard.by('whatIf')).toContainText('every pod gets a node');
});

test('a lost zone names the pods that need it', async({ start, page }) => {
  const dashboard = await start(['production']);

  await dashboard.openTab('production', 'Capacity');
  await page.getByLabel('Lose a zone or a pool').selectOption('zone/eu-1c');
  await expect(dashboard.by('whatIf')).toContainText('6 nodes are lost');
  await expect(dashboard.by('fate').filter({ hasText: 'postgres' })).toContainText('cannot reach the volume');
  await page.getByLabel('Lose a zone or a pool').selectOption('pool/control');
  await expect(dashboard.by('whatIf')).toContainText('the cluster loses its control plane');
  await expect(dashboard.by('fate')).toHaveCount(0);
  await dashboard.button('Clear').click();
  await expect(page).not.toHaveURL(/lost=/);
});

test('pools show their room, and the ranking has each change', async({ start, page }) => {
  const dashboard = await start(['production']);
  const data = dashboard.by('capacity').and(page.locator('[data-pool="data"]'));

  await dashboard.openTab('production', 'Capacity');
  await expect(data.locator('[data-resource="cpu"]')).toHaveText('16.4 of 23.4 cores (+23.4)');
  await expect(data).toContainText('Memory runs out first. DaemonSets take 6% of a node’s CPU');
  await dashboard.topic('Savings');
  await expect(dashboard.by('saving').filter({ hasNotText: 'threshold' }))
    .toContainText(['3 nodes (48 cores, 96 GiB)', '--context=production -n payments patch pdb/ledger', 'add a second replica']);
  await dashboard.button('Open in the editor').click();
  await expect(dashboard.by('forecast')).toContainText('“batch” shrinks from 4 to 1.');
});

test('Capacity says so where pods cannot be read', async({ start }) => {
  const dashboard = await start(['production']);

  dashboard.world.workload('production').unread.runningPods = { kind: 'forbidden' };
  dashboard.expectedErrors.push(/status of 403/);
  await dashboard.openTab('production', 'Capacity');
  await expect(dashboard.by('failed')).toContainText('A permission is missing: list pods');
});

test.describe('the editor', () => {
  test('forecasts as the user types, and reads no pod before that', async({ start }) => {
    const dashboard = await start(['steady', 'at-max']);

    await dashboard.openTab('steady');
    await dashboard.button('Edit workers').click();
    await dashboard.settle();
    expect(dashboard.requests(ALL_PODS)).toEqual([]);
    await dashboard.button('Cancel').click();
    await dashboard.openTab('at-max');
    await dashboard.button('Edit workers').click();
    await dashboard.fill('workers', { Maximum: '5' });
    await expect(dashboard.by('forecast')).toContainText(/“workers” grows from 4 to 5\. 1 of \d+ waiting pods gets a node/);
    await dashboard.fill('workers', { Maximum: '2', Count: '2' });
    await expect(dashboard.by('forecast')).toContainText('4 of 5 pods on the removed machines would have nowhere to run');
  });

  test('saves while the pods are still loading', async({ start }) => {
    const dashboard = await start(['at-max']);
    const release = dashboard.hold(ALL_PODS);

    await dashboard.openTab('at-max');
    await dashboard.button('Edit workers').click();
    await dashboard.fill('workers', { Maximum: '5' });
    await expect(dashboard.by('forecast')).toContainText('You can save without it');
    await dashboard.save();
    release();
    expect(dashboard.sizes('at-max', 'workers')).toEqual([1, 4, 5]);
  });

  test('says why there is no forecast', async({ start }) => {
    const dashboard = await start(['unreachable']);

    await dashboard.openTab('unreachable');
    await dashboard.button('Edit workers').click();
    await dashboard.fill('workers', { Maximum: '5' });
    await expect(dashboard.by('forecast')).toContainText('There is no forecast, but you can save. The cluster is not connected');
    await dashboard.save();
  });
});
