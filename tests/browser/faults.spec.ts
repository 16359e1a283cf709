import { expireVersions } from '../../sandbox/api/watch';
import { addScenario, replayStep } from '../../sandbox/fleet';
import { statusEvent } from '../../sandbox/fleet/tools';
import { recording } from '../../sandbox/snapshot';
import { editCluster, scalePool } from '../../sandbox/world/controllers';
import { PAUSED } from '../../sandbox/world/names';
import { managementIdOf } from '../../sandbox/world/world';
import { FAILED_REQUEST } from './support/dashboard';
import { expect, test } from './support/fixtures';

const MESSAGES = {
  401:     'did not accept your credentials',
  403:     'A permission is missing',
  404:     'does not exist',
  409:     'Someone else changed it',
  422:     'refused it: a webhook denied <b>this</b> request',
  429:     'fewer requests',
  500:     'The server failed: lost connection to cluster: <img src=x',
  503:     'The server failed: cluster not provisioned',
  html:    'a proxy or a login page',
  silence: 'No reply came in time',
};

async function openTab(start, page, cluster = 'at-max') {
  const dashboard = await start([cluster]);

  dashboard.expectedErrors.push(FAILED_REQUEST);
  await page.clock.install();
  await dashboard.openTab(cluster);
  await dashboard.settle();

  return dashboard;
}

const PAST_THE_DEADLINE = 21;
const waitOut = (dashboard, reply) => reply === 'silence' && dashboard.skip(PAST_THE_DEADLINE);

test('each failed read says why, keeps the last good data, and recovers', async({ start, page }) => {
  const dashboard = await openTab(start, page);
  const { faults } = dashboard.sandbox;

  await dashboard.view('Events');
  for (const [reply, message] of Object.entries(MESSAGES)) {
    await test.step(reply, async() => {
      faults.add({ match: /configmaps|events/, reply });
      await dashboard.skip(12);
      // The events are asked for twice: by a watch, and then by a list.
      await waitOut(dashboard, reply);
      await waitOut(dashboard, reply);
      await expect(dashboard.by('failed')).toContainText(message);
      await expect(dashboard.by('failed')).toContainText('Showing what was read');
      await expect(dashboard.by('event')).toHaveCount(12);
      await dashboard.view('Summary');
      await expect(dashboard.by('explanation')).toContainText(message);
      await expect(dashboard.by('explanation')).toContainText('Showing what was read');
      await dashboard.expectState(['401', '403'].includes(reply) ? 'no-access' : 'at-max');
      await expect(dashboard.pool('workers')).toContainText('4 ready');
      await dashboard.view('Events');

      faults.clear();
      await waitOut(dashboard, reply);
      await dashboard.skip(125);
      await expect(dashboard.by('failed')).toBeHidden();
      await expect(dashboard.by('tab')).not.toContainText(message);
    });
  }
  await expect(page).toHaveURL(/#autoscaler$/);
});

test('each failed write says why, keeps the draft, and can be tried again', async({ start, page }) => {
  const dashboard = await openTab(start, page);

  await dashboard.by('edit').click();
  await dashboard.fill('workers', { Maximum: '9' });
  for (const [reply, message] of Object.entries(MESSAGES)) {
    dashboard.sandbox.faults.add({ match: /^PATCH/, reply, times: 1 });
    await dashboard.by('save').click();
    await waitOut(dashboard, reply);
    await expect(dashboard.by('dialogError')).toContainText(message);
    await expect(dashboard.field('workers', 'Maximum')).toHaveValue('9');
    expect(dashboard.sizes('at-max', 'workers')).toEqual([1, 4, 4]);
  }
  await dashboard.save();
  expect(dashboard.sizes('at-max', 'workers')).toEqual([1, 4, 9]);
  expect(dashboard.writes()).toHaveLength(11);
});

test('a write whose reply was lost counts as saved, and is sent once', async({ start, page }) => {
  const dashboard = await openTab(start, page, 'steady');

  dashboard.sandbox.faults.add({ match: /^PATCH/, reply: 'silence', applied: true });
  await dashboard.by('edit').click();
  await dashboard.fill('workers', { Count: '3' });
  await dashboard.by('save').click();
  await waitOut(dashboard, 'silence');
  await expect(dashboard.growl('Saved the scaling')).toBeVisible();
  expect(dashboard.writes()).toHaveLength(1);
});

test('a first read that fails is not shown as empty, and Retry-After is respected', async({ start, page }) => {
  const dashboard = await start(['steady']);

  dashboard.expectedErrors.push(FAILED_REQUEST);
  dashboard.sandbox.faults.add({ match: /configmaps|events/, reply: 429 });
  await page.clock.install();
  await dashboard.openTab('steady', 'Events');
  await dashboard.expectState('unreachable');
  await expect(dashboard.by('failed')).toBeVisible();
  await expect(dashboard.by('empty')).toBeHidden();
  await dashboard.skip(60);
  expect(dashboard.requests(/configmaps|events(?!.*kind!=Pod)/)).toHaveLength(2);

  dashboard.sandbox.faults.clear();
  await dashboard.button('Try again', dashboard.by('failed')).click();
  await dashboard.expectState('steady');
});

test('offline, and with the websocket dropped, it carries on', async({ start, page, context }) => {
  const dashboard = await openTab(start, page, 'steady');

  dashboard.expectedErrors.push(/WebSocket/);
  await dashboard.by('edit').click();
  await dashboard.fill('workers', { Maximum: '9' });
  await dashboard.settle();
  await context.setOffline(true);
  await dashboard.skip(12);
  await expect(dashboard.by('explanation')).toContainText('could not reach Rancher');
  await dashboard.by('save').click();
  await expect(dashboard.by('dialogError')).toContainText('could not reach Rancher');
  await context.setOffline(false);
  await expect(dashboard.by('failed')).toBeHidden();

  dashboard.sandbox.setDown(true);
  scalePool(dashboard.world, 'steady', 'workers', 3);
  await dashboard.skip(12);
  await expect(dashboard.field('workers', 'Count')).toHaveValue('3');
  await dashboard.save();
  await expect(dashboard.pool('workers').getByRole('img', { name: /3 between .* maximum of 9/ })).toBeVisible();
});

test('a late reply never replaces a newer one, nor another cluster’s', async({ start, page }) => {
  const dashboard = await openTab(start, page, 'steady');
  const release = dashboard.hold(/^GET.*(configmaps|clusters\/fleet-default\/steady)/, { times: 2 });

  await dashboard.skip(12);
  await dashboard.by('pause').click();
  await dashboard.save();
  await dashboard.skip(PAST_THE_DEADLINE);
  editCluster(dashboard.world, 'steady', (_pools, cluster) => delete cluster.metadata.annotations[PAUSED]);
  replayStep(dashboard.world, 'steady', 3);
  await dashboard.skip(60);
  await dashboard.expectState('backoff');
  release();
  await dashboard.settle();
  await dashboard.expectState('backoff');

  addScenario(dashboard.world, 'starting');
  const releaseOther = dashboard.hold(new RegExp(managementIdOf('steady')));

  await dashboard.skip(12);
  await dashboard.openTab('starting');
  releaseOther();
  await dashboard.settle();
  await dashboard.expectState('starting');
  await expect(dashboard.by('event')).toHaveCount(0);
});

test('a cluster that is deleted mid-request fails the write and leaves the list', async({ start }) => {
  const dashboard = await start(['steady', 'at-max']);

  dashboard.expectedErrors.push(FAILED_REQUEST);
  await dashboard.openList();
  await dashboard.expectState('steady', 'steady');
  await dashboard.pick('steady', 'Edit Scaling');
  await dashboard.fill('workers', { Maximum: '9' });
  dashboard.sandbox.faults.add({ match: /^PATCH/, before: () => dashboard.world.remove('steady') });
  await dashboard.by('save').click();
  await expect(dashboard.by('dialogError')).toContainText('does not exist');
  await dashboard.button('Cancel').click();
  await expect(dashboard.row('steady')).toBeHidden();
  await dashboard.expectState('at-max', 'at-max');
});

test('an expired continue token starts the listing over, and says so if that keeps happening', async({ start, page }) => {
  const dashboard = await openTab(start, page, 'steady');
  const { events } = dashboard.world.workload('steady');

  await dashboard.view('Events');
  events.push(
    ...Array.from({ length: 700 }, (_, index) =>
      statusEvent('Test', `event ${ index }`, new Date(Date.now() - index * 1000).toISOString()),
    ),
  );
  expireVersions(dashboard.world.workload('steady'));
  dashboard.sandbox.faults.add({ match: /events.*continue=/, reply: 410, times: 1 });
  await dashboard.skip(12);
  await expect(dashboard.by('tab')).toContainText('1–25 of 700');

  expireVersions(dashboard.world.workload('steady'));
  dashboard.sandbox.faults.add({ match: /events.*continue=/, reply: 410 });
  await dashboard.skip(12);
  await expect(dashboard.by('failed')).toContainText('kept expiring');
  await expect(dashboard.by('tab')).toContainText('1–25 of 700');
});

for (const hours of [1, -1]) {
  test(`a browser clock that is ${ hours } h off changes no state and no age`, async({ start, page }) => {
    const dashboard = await start(['steady', 'stale']);

    await page.clock.install({ time: Date.now() + hours * 3_600_000 });
    await dashboard.openList();
    await dashboard.expectState('steady', 'steady');
    await expect(dashboard.row('stale')).toContainText(/report\s*2\d min old/);
    await dashboard.by('pause', await dashboard.openPopover('steady')).click();
    await dashboard.save();
    const { at } = JSON.parse(dashboard.world.cluster('steady').metadata.annotations['autoscaler-ui/pause']);

    expect(Math.abs(Date.parse(at) - Date.now())).toBeLessThan(60_000);
  });
}

test('markup in a pool name, event, reason or error shows as text', async({ start, page }) => {
  const markup = '<img src=x onerror=alert(1)><b>bold</b>';
  const dashboard = await start([]);
  const snapshot = recording('05-backoff-after-timeout', 'shop');
  const expectText = async(place) => {
    await expect(place).toContainText(markup);
    await expect(page.locator('img[src="x"], b:text("bold")')).toHaveCount(0);
  };

  dashboard.expectedErrors.push(FAILED_REQUEST);
  snapshot.machineDeployments[0].spec.template.metadata.labels['rke.cattle.io/rke-machine-pool-name'] = markup;
  snapshot.configMap.data.status = snapshot.configMap.data.status
    .replace('errorCode: timeout', 'errorCode: x')
    .replace('Scale-up timed out', markup);
  snapshot.events.push(statusEvent(markup, markup, snapshot.recordedAt));
  dashboard.world.add('shop', snapshot);

  await dashboard.openTab('shop');
  await expectText(dashboard.finding('backoff'));
  await expectText(dashboard.by('event').first());
  await dashboard.by('header').getByRole('button').click();
  await expectText(dashboard.by('popover'));
  await dashboard.by('pause', dashboard.by('popover')).click();
  await page.getByLabel('Reason (optional)').fill(markup);
  await dashboard.save();
  await expectText(dashboard.by('explanation'));

  dashboard.sandbox.faults.add({ match: /^PATCH/, reply: 500 });
  await dashboard.by('resume').click();
  await expect(dashboard.growl('Could not resume')).toContainText('<img src=x onerror=alert(1)>');
  await dashboard.openOverview();
  await expectText(dashboard.row('shop'));
  await dashboard.row('shop').getByTitle(markup).first().hover();
  await expectText(dashboard.row('shop'));

  dashboard.expectedErrors.push(/CreateEditView mixin failed to save/);
  editCluster(dashboard.world, 'shop', ([pool]) =>
    Object.assign(pool, { quantity: 9, machineConfigRef: dashboard.stored('shop', 'workers').machineConfigRef }),
  );
  await dashboard.openForm('shop');
  await dashboard.fill(markup, { Count: '8' });
  await dashboard.saveForm();
  await expectText(page.getByTestId('banner-content').filter({ hasText: 'The count must be between' }));
});
