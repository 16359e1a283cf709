import { editCluster, scalePool } from '../../sandbox/world/controllers';
import { expect, test } from './support/fixtures';

const POOLS = '/spec/rkeConfig/machinePools';

test('errors sit beside their field and block saving; the count is fixed in one click and one patch', async({ start }) => {
  const dashboard = await start(['steady']);
  const error = dashboard.by('fieldError');

  editCluster(dashboard.world, 'steady', ([batch]) => (batch.quantity = 2));
  await dashboard.openTab('steady');
  await dashboard.by('edit').click();
  for (const [label, value, message] of [
    ['Maximum', '1.5', 'whole number'],
    ['Maximum', '1e3', 'whole number'],
    ['Maximum', '-1', '0 or more'],
    ['Maximum', '2147483648', 'at most 2,147,483,647'],
    ['Maximum', '', 'both bounds'],
    ['Maximum', '0', '1 or more'],
    ['Minimum', '4', 'at most 3'],
    ['Count', '', 'whole number'],
  ]) {
    await dashboard.fill('batch', { Minimum: '1', Count: '2', Maximum: '3', [label]: value });
    await expect(dashboard.field('batch', label)).toHaveAccessibleDescription(new RegExp(message));
    await expect(dashboard.by('save')).toBeDisabled();
    await dashboard.field('batch', label).press('Enter');
  }

  await dashboard.fill('batch', { Count: '2', Minimum: ' 05 ', Maximum: '10' });
  await expect(dashboard.field('batch', 'Count')).toHaveValue('2');
  await expect(error).toHaveText('The count must be between 5 and 10.');
  await dashboard.button('Set count to 5').click();
  await dashboard.fill('workers', { Maximum: '6' });
  await expect(dashboard.by('preview')).toContainText('batch: bounds go from 1–3 to 5–10; adds 3 machines now (2 → 5).');
  await dashboard.save();
  expect(dashboard.writes()).toEqual([
    [
      { op: 'add', path: `${ POOLS }/0/autoscalingMinSize`, value: 5 },
      { op: 'add', path: `${ POOLS }/0/autoscalingMaxSize`, value: 10 },
      { op: 'add', path: `${ POOLS }/0/quantity`, value: 5 },
      { op: 'add', path: `${ POOLS }/2/autoscalingMaxSize`, value: 6 },
    ],
  ]);
});

test('turns autoscaling on around the count and off again, and asks about quorum', async({ start }) => {
  const dashboard = await start(['manual']);
  const toggle = (pool) => dashboard.editor(pool).getByRole('checkbox').click();

  await dashboard.openTab('manual');
  await dashboard.by('edit').click();
  await toggle('control');
  await expect(dashboard.by('warning')).toContainText('quorum');
  await expect(dashboard.by('save')).toBeDisabled();
  await dashboard.fill('control', { Minimum: '0' });
  await expect(dashboard.by('fieldError')).toContainText('needs a minimum of 1');
  await toggle('control');
  await toggle('workers');
  await dashboard.save();
  expect(dashboard.sizes('manual', 'workers')).toEqual([2, 4, 8]);
  await dashboard.expectState('steady');

  await dashboard.by('edit').click();
  await toggle('workers');
  await expect(dashboard.by('preview')).toContainText('stops autoscaling and keeps its machines');
  await dashboard.save();
  expect(dashboard.sizes('manual', 'workers')).toEqual([undefined, 4, undefined]);
  await dashboard.expectState('off');
});

test('aligns a drifted pool, warns of undrained removal and of Fleet, and copies the change as YAML', async({ start, page, context }) => {
  const dashboard = await start(['drift']);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await dashboard.openTab('drift');
  await expect(dashboard.finding('drift')).toBeVisible();
  await dashboard.by('pause').click();
  await expect(dashboard.by('dialog')).toContainText('“workers” has 1 machine, but its count is 3');
  await dashboard.button('Cancel').click();
  await dashboard.button('Edit batch').click();
  await dashboard.fill('batch', { Maximum: '5' });
  await expect(dashboard.by('preview')).toContainText(/workers: has drifted, and saving makes Rancher enforce its count; adds \d machines/);
  await dashboard.button('Cancel').click();

  await dashboard.button('Align', dashboard.finding('drift')).click();
  await expect(dashboard.by('preview')).toContainText('gets a count of 1');
  await dashboard.save();
  await expect(dashboard.finding('drift')).toBeHidden();

  scalePool(dashboard.world, 'drift', 'workers', 3);
  await dashboard.by('edit').click();
  await expect(dashboard.field('workers', 'Count')).toHaveValue('3');
  await dashboard.fill('workers', { Count: '1' });
  await expect(dashboard.by('preview')).toContainText('removes 2 machines without draining');
  await expect(dashboard.by('preview')).toContainText('Fleet manages this object');
  await expect(dashboard.by('save')).toBeDisabled();
  await dashboard.button('Copy as YAML').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('machinePools:\n      - name: workers\n        quantity: 1\n');

  await dashboard.acknowledgeAll();
  await dashboard.fill('workers', { Count: '2' });
  await expect(dashboard.by('save')).toBeDisabled();
  await dashboard.fill('workers', { Count: '1' });
  await dashboard.save();
  expect(dashboard.sizes('drift', 'workers')).toEqual([1, 1, 4]);
});

test('scale from zero is prefilled from a node, and tuning is validated', async({ start }) => {
  const dashboard = await start(['steady']);

  await dashboard.openTab('steady');
  await dashboard.button('Edit batch').click();
  await dashboard.fill('batch', { Minimum: '0' });
  await expect(dashboard.field('batch', 'Node taints')).toHaveValue('dedicated=batch:NoSchedule');
  await dashboard.fill('batch', { Minimum: '01' });
  await expect(dashboard.by('preview')).toContainText('Nothing yet.');

  await dashboard.fill('batch', { Minimum: '0', 'Memory of a node': '' });
  await expect(dashboard.by('fieldError')).toContainText('cannot grow again');
  await dashboard.button('More settings of batch').click();
  await expect(dashboard.field('batch', 'Unneeded time')).toHaveAccessibleDescription('Default: 10m');
  await dashboard.fill('batch', { 'Memory of a node': '8Gi', 'Unneeded time': '30' });
  await expect(dashboard.by('fieldError')).toContainText('with its unit');
  await dashboard.fill('batch', { 'Unneeded time': '30m' });
  await dashboard.save();
  expect(dashboard.stored('steady', 'batch').machineDeploymentAnnotations).toEqual({
    'capacity.cluster-autoscaler.kubernetes.io/cpu':              '4',
    'capacity.cluster-autoscaler.kubernetes.io/memory':           '8Gi',
    'capacity.cluster-autoscaler.kubernetes.io/labels':           'tier=batch',
    'capacity.cluster-autoscaler.kubernetes.io/taints':           'dedicated=batch:NoSchedule',
    'cluster.x-k8s.io/autoscaling-options-scaledownunneededtime': '30m',
  });

  editCluster(
    dashboard.world,
    'steady',
    ([batch]) => delete batch.machineDeploymentAnnotations['capacity.cluster-autoscaler.kubernetes.io/taints'],
  );
  await dashboard.button('Edit batch').click();
  await dashboard.button('More settings of batch').click();
  await expect(dashboard.field('batch', 'Node taints')).toHaveAccessibleDescription(/differs.*dedicated=batch:NoSchedule/);
  await expect(dashboard.field('batch', 'Unneeded time')).toHaveValue('30m');
  await dashboard.fill('batch', { Minimum: '1' });
  await expect(dashboard.field('batch', 'CPU of a node')).toBeVisible();
  await dashboard.fill('batch', { Minimum: '0', Maximum: '5' });
  await dashboard.settle();
  await expect(dashboard.field('batch', 'Node taints')).toHaveValue('');
});

test('holds a pool and releases it, asking if its bounds were changed meanwhile', async({ start }) => {
  const dashboard = await start(['at-max']);
  const act = async(action) => {
    await dashboard.button(`${ action } workers`).click();
    await dashboard.save();
  };

  await dashboard.openTab('at-max');
  await act('Hold');
  expect(dashboard.sizes('at-max', 'workers')).toEqual([4, 4, 4]);
  await expect(dashboard.pool('workers')).toContainText('Held; was 1–4');
  await act('Release');
  expect(dashboard.sizes('at-max', 'workers')).toEqual([1, 4, 4]);

  await act('Hold');
  editCluster(dashboard.world, 'at-max', (pools) => (pools[2].autoscalingMaxSize = 6));
  await expect(dashboard.pool('workers').getByRole('img', { name: /maximum of 6/ })).toBeVisible();
  await expect(dashboard.pool('workers')).not.toContainText('Held');
  await dashboard.button('Release workers').click();
  await expect(dashboard.button('Restore 1–4')).toBeVisible();
  await expect(dashboard.by('save')).toBeDisabled();
  await dashboard.button('Keep 4–6').click();
  editCluster(dashboard.world, 'at-max', (pools) => (pools[2].autoscalingMaxSize = 20));
  await expect(dashboard.by('save')).toBeDisabled();
  await dashboard.button('Keep 4–20').click();
  await dashboard.save();
  expect(dashboard.sizes('at-max', 'workers')).toEqual([4, 4, 20]);
  expect(dashboard.stored('at-max', 'workers')).not.toHaveProperty('machineDeploymentAnnotations');
});

test('Enter in "Raise max" saves the maximum, and Back leaves the dialogs working', async({ start, page }) => {
  const dashboard = await start(['at-max']);

  await dashboard.openTab('at-max');
  await dashboard.button('Raise max', dashboard.finding('at-max')).click();
  await expect(dashboard.field('workers', 'Maximum')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(dashboard.by('dialog')).toBeHidden();
  expect(dashboard.sizes('at-max', 'workers')).toEqual([1, 4, 5]);

  await dashboard.openTab('at-max');
  await dashboard.by('edit').click();
  await expect(dashboard.by('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'About' })).toBeVisible();
  await page.goForward();
  await dashboard.by('pause').click();
  await expect(dashboard.by('dialog')).toContainText('Pause the autoscaler');
});

test('offers draining beside the warning, and shows the new count before the autoscaler reports it', async({ start }) => {
  const dashboard = await start(['at-max'], { loopMs: 3_600_000 });

  await dashboard.openTab('at-max');
  await dashboard.button('Edit workers').click();
  await dashboard.fill('workers', { Count: '2', Maximum: '2' });
  await expect(dashboard.by('warning')).toContainText('without draining');
  await dashboard.page.getByLabel(/Drain the machines of “workers”/).check();
  await dashboard.save();
  expect(dashboard.stored('at-max', 'workers')).toMatchObject({ quantity: 2, drainBeforeDelete: true });
  await expect(dashboard.pool('workers')).toContainText('4 ready, 2 wanted');
});

test('removes a stale copy of the bounds in one click', async({ start }) => {
  const dashboard = await start(['stale-copies']);

  await dashboard.openTab('stale-copies');
  await expect(dashboard.by('finding')).toHaveText([/outdated copy.*6–6/s]);
  await dashboard.button('Remove the copy').click();
  await expect(dashboard.by('finding')).toHaveCount(0);
  expect(dashboard.writes()).toEqual([[{ op: 'remove', path: `${ POOLS }/2/machineDeploymentAnnotations` }]]);
});

test('the growing preview does not cover the field that is being typed in', async({ start, page }) => {
  const dashboard = await start(['backoff']);

  await page.setViewportSize({ width: 1440, height: 860 });
  await dashboard.openTab('backoff');
  await dashboard.by('edit').click();
  await dashboard.fill('batch', { Maximum: '6' });
  await dashboard.fill('workers', { Count: '3' });
  await expect(dashboard.by('forecast')).toContainText('nowhere to run');
  await expect(dashboard.field('workers', 'Count')).toBeInViewport({ ratio: 1 });
});
