import { editCluster, scalePool } from '../../sandbox/world/controllers';
import { FAILED_REQUEST } from './support/dashboard';
import { expect, test } from './support/fixtures';

async function openEditor(start) {
  const dashboard = await start(['steady']);

  dashboard.expectedErrors.push(FAILED_REQUEST);
  await dashboard.openTab('steady');
  await dashboard.by('edit').click();

  return dashboard;
}

test('follows live counts, and plans again when it loses a race that changes nothing', async({ start }) => {
  const dashboard = await openEditor(start);

  await dashboard.fill('workers', { Maximum: '9' });
  scalePool(dashboard.world, 'steady', 'workers', 2);
  await expect(dashboard.field('workers', 'Count')).toHaveValue('2');
  await expect(dashboard.field('workers', 'Maximum')).toHaveValue('9');

  dashboard.sandbox.faults.add({
    match:  /^PATCH/,
    times:  1,
    before: () => editCluster(dashboard.world, 'steady', (pools) => (pools.reverse()[0].quantity = 3)),
  });
  await dashboard.save();
  expect([dashboard.sizes('steady', 'workers'), dashboard.sizes('steady', 'batch')]).toEqual([[1, 3, 9], [1, 1, 3]]);
});

test('puts a race to the user when the effect would differ', async({ start }) => {
  const dashboard = await openEditor(start);

  await dashboard.fill('workers', { Count: '2' });
  dashboard.sandbox.faults.add({ match: /^PATCH/, times: 1, before: () => scalePool(dashboard.world, 'steady', 'workers', 4) });
  await dashboard.by('save').click();
  await expect(dashboard.by('dialogError')).toContainText('something has changed');
  await expect(dashboard.by('preview')).toContainText('removes 2 machines without draining');
  await expect(dashboard.by('save')).toBeDisabled();
  expect(dashboard.sizes('steady', 'workers')).toEqual([1, 4, 4]);
});

test('never takes a renamed pool for another, and a double click saves once', async({ start }) => {
  const dashboard = await openEditor(start);

  await dashboard.fill('workers', { Maximum: '9' });
  editCluster(dashboard.world, 'steady', (pools) => ([pools[0].name, pools[2].name] = ['workers', 'batch']));
  await expect(dashboard.by('dialog')).toContainText('“workers” was renamed, replaced or removed');
  await expect(dashboard.by('save')).toBeDisabled();

  await dashboard.button('Discard them').click();
  await dashboard.fill('batch', { Count: '3' });
  const release = dashboard.hold(/^PATCH/);

  await dashboard.by('save').dblclick();
  await dashboard.field('batch', 'Count').pressSequentially('7');
  await expect(dashboard.field('batch', 'Count')).toHaveValue('3');
  await dashboard.settle();
  release();
  await expect(dashboard.by('dialog')).toBeHidden();
  expect(dashboard.writes()).toEqual([[{ op: 'add', path: '/spec/rkeConfig/machinePools/2/quantity', value: 3 }]]);
});
