import { editCluster, scalePool } from '../../sandbox/world/controllers';
import { expect, test } from './support/fixtures';

const NOTE = 'autoscaler-ui/temporary';
const LONG_AGO = '2026-01-01T00:00:00Z';

/** Moves the end of a note into the past. */
const expired = (text) => JSON.stringify({ ...JSON.parse(text), until: LONG_AGO });

function expire(dashboard, cluster, note) {
  editCluster(dashboard.world, cluster, (pools, { metadata }) => {
    [metadata.annotations, ...pools.map((pool) => pool.machineDeploymentAnnotations)]
      .filter((annotations) => annotations?.[note])
      .forEach((annotations) => (annotations[note] = expired(annotations[note])));
  });
}

test('temporary bounds are remembered, fall due, and are restored in one click', async({ start }) => {
  const dashboard = await start(['steady']);

  await dashboard.openTab('steady');
  await dashboard.button('Edit workers').click();
  await dashboard.fill('workers', { Maximum: '9' });
  await dashboard.until('2020-01-01T10:00');
  await expect(dashboard.by('fieldError')).toHaveText('Enter a time in the future.');
  await dashboard.until('2099-01-01T10:00', '<b>Sale</b>');
  await expect(dashboard.by('preview')).toContainText('nothing reverts by itself');
  await dashboard.save();
  await expect(dashboard.pool('workers'))
    .toContainText(/Temporary until Jan 1, 2099, 10:00.AM; the maximum was 4. Set by admin: <b>Sale<\/b>/);
  await expect(dashboard.finding('bounds-due')).toBeHidden();

  expire(dashboard, 'steady', NOTE);
  await dashboard.button('Restore', dashboard.finding('bounds-due')).click();
  await expect(dashboard.finding('bounds-due')).toBeHidden();
  expect([
    dashboard.sizes('steady', 'workers'),
    dashboard.stored('steady', 'workers').machineDeploymentAnnotations,
  ]).toEqual([[1, 1, 4], undefined]);
});

test('the overview shows headroom, and restores what is due', async({ start }) => {
  const dashboard = await start(['production']);

  await dashboard.openOverview();
  await expect(dashboard.row('production')).toContainText('20 nodes');
  await dashboard.button('Restore', dashboard.row('production')).click();
  await expect(dashboard.growl('Saved')).toBeVisible();
  expect(dashboard.sizes('production', 'batch')).toEqual([1, 4, 10]);
  await expect(dashboard.button('Restore')).toBeHidden();
});

test('a restore that would remove machines, by what the server has by then, is put to the user', async({ start }) => {
  const dashboard = await start(['steady']);
  const note = JSON.stringify({ v: 1, by: 'admin', at: LONG_AGO, until: LONG_AGO, max: { from: 2, to: 4 } });

  editCluster(dashboard.world, 'steady', (pools) =>
    (pools.find(({ name }) => name === 'workers').machineDeploymentAnnotations = { [NOTE]: note }));
  await dashboard.openTab('steady');
  const restore = dashboard.button('Restore', dashboard.finding('bounds-due'));

  await expect(restore).toBeVisible();
  await dashboard.settle();
  const release = dashboard.hold(/^GET .*machinedeployments/);

  await restore.click();
  scalePool(dashboard.world, 'steady', 'workers', 4);
  release();
  await expect(dashboard.by('preview')).toContainText(/removes 2 machines/);
  expect(dashboard.sizes('steady', 'workers')).toEqual([1, 4, 4]);
});

test('a hold and a pause can have an end', async({ start, page }) => {
  const dashboard = await start(['steady']);

  await dashboard.openTab('steady');
  await dashboard.button('Hold workers').click();
  await page.getByLabel('Only for a while').check();
  await dashboard.save();
  await dashboard.by('pause').click();
  await page.getByLabel('Until (optional)').fill('2020-01-01T10:00');
  await expect(dashboard.by('save')).toBeDisabled();
  await page.getByLabel('Until (optional)').fill('2099-01-01T10:00');
  await dashboard.save();
  await expect(dashboard.by('tab')).toContainText('(until Jan 1, 2099');

  ['hold', 'pause'].forEach((note) => expire(dashboard, 'steady', `autoscaler-ui/${ note }`));
  await dashboard.button('Release', dashboard.finding('hold-due')).click();
  await expect(dashboard.finding('hold-due')).toBeHidden();
  await dashboard.button('Resume', dashboard.finding('pause-due')).click();
  await dashboard.expectState('steady');
  expect(dashboard.sizes('steady', 'workers')).toEqual([1, 1, 4]);
});
