import fs from 'node:fs';
import { statusEvent } from '../../sandbox/fleet/tools';
import { recording } from '../../sandbox/snapshot';
import { pod } from '../support/madeUp';
import { expect, test } from './support/fixtures';

test('lists, filters and exports all of the autoscaler’s events', async({ start }) => {
  const dashboard = await start([]);
  const snapshot = recording('07-scaled-down', 'shop');
  const events = dashboard.by('event');

  snapshot.events.push({ ...statusEvent('ScaleUpFailed', '=HYPERLINK("x")', snapshot.recordedAt), count: 7, type: 'Warning' });
  snapshot.pods.push(pod('huge-jn6dq', { cpu: '64' }));
  dashboard.world.add('shop', snapshot);
  const tab = await dashboard.openTab('shop', 'Events');

  // 28 recorded, less the attempts of two scale-ups, and one more.
  await expect(tab).toContainText('1–25 of 27');
  await expect(events.first()).toContainText('7 times');
  await expect(events.nth(1)).toContainText('removed');
  await dashboard.view('Summary');
  await expect(events).toHaveCount(5);
  await expect(dashboard.pool('workers')).toHaveAttribute('data-state', 'steady');
  await expect(dashboard.by('history', dashboard.pool('workers'))).toHaveAccessibleName(/1 at .*, 4 at .*, 1 at /);
  await expect(dashboard.by('history', dashboard.pool('batch'))).toHaveAccessibleName(/One scale-up failed/);
  await dashboard.view('Events');

  const csv = fs.readFileSync(await dashboard.download(dashboard.button('Download CSV')), 'utf8').trimEnd().split('\r\n');

  expect(csv).toHaveLength(28);
  expect(csv[1]).toContain('"\'=HYPERLINK(""x"")"');

  await tab.getByLabel('Search events').fill('scaledupgroup');
  await expect(events).toHaveCount(2);
  await tab.getByLabel('Search events').fill('huge');
  await expect(events.getByRole('link')).toHaveAttribute('href', /\/explorer\/pod\/default\/huge-jn6dq$/);
  await tab.getByLabel('Search events').fill('marked the node');
  await expect(events).toHaveCount(3);
  await expect(events.getByRole('link')).toHaveCount(0);
  await tab.getByLabel('Search events').fill('');
  await tab.getByLabel('Pool', { exact: true }).selectOption({ label: 'workers' });
  await expect(events.filter({ hasText: 'ScaleDown' })).toHaveCount(9);
  await tab.getByLabel('Severity').selectOption('warning');
  await expect(dashboard.by('empty')).toHaveText('No event matches these filters.');
  await tab.getByLabel('Pool', { exact: true }).selectOption({ label: 'batch' });
  await expect(events).toHaveText([/ScaleUpTimedOut/]);
});

test('loading, empty, stopped, unreadable and off look different', async({ start }) => {
  const dashboard = await start(['steady', 'stopped', 'unreadable', 'manual']);
  const release = dashboard.hold(/events/);
  const tab = await dashboard.openTab('steady', 'Events');

  await expect(dashboard.by('loading')).toBeVisible();
  release();
  await expect(dashboard.by('empty')).toContainText('no recent events');
  await dashboard.view('Summary');
  await expect(dashboard.by('finding')).toHaveCount(0);
  await expect(tab).not.toContainText(/scaled (up|down)|last scal/i);

  await dashboard.openTab('stopped', 'Events');
  await dashboard.expectState('not-running');
  await expect(tab).toContainText('1–25 of 26');

  await dashboard.openTab('unreadable');
  await tab.getByText('Raw report').click();
  await expect(dashboard.by('rawStatus')).toContainText('autoscalerStatus: Running');

  await dashboard.openTab('manual');
  await dashboard.expectState('off');
  await expect(dashboard.by('getStarted')).toContainText('Choose Edit scaling');
});

test('polls nothing of the tab while another is selected, and the header opens the card', async({ start, page }) => {
  const dashboard = await start(['at-max']);
  // The header goes on counting the waiting pods.
  const tabData = () => dashboard.requests(/events|pods(?!.*=Pending)|nodes|machine(set)?s\/|deployments\?/).length;

  await page.clock.install();
  await dashboard.openTab('at-max');
  await page.getByRole('tab', { name: 'Machine Pools' }).click();
  await dashboard.settle();
  const before = tabData();

  await dashboard.skip(90);
  expect(tabData()).toBe(before);

  await dashboard.by('header').getByRole('button').click();
  await dashboard.by('popover').getByRole('link', { name: 'Open details' }).click();
  await expect(dashboard.by('tab')).toBeVisible();
  await expect.poll(tabData).toBeGreaterThan(before);
});
