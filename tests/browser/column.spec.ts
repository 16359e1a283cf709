import { addFiller, replayStep } from '../../sandbox/fleet';
import { TYPES } from '../../sandbox/world/names';
import { managementIdOf } from '../../sandbox/world/world';
import { expect, test } from './support/fixtures';

const STATES = {
  steady:           ['steady', 'Steady'],
  starting:         ['starting', 'Starting'],
  'scaling-up':     ['scaling-up', /Scaling up\s*2 → 5/],
  'scaling-down':   ['scaling-down', 'May scale down'],
  'at-max':         ['at-max', 'At maximum'],
  backoff:          ['backoff', 'Backoff'],
  unhealthy:        ['unhealthy', 'Unhealthy'],
  stale:            ['stale', /Stale report\s*2\d min old/],
  stopped:          ['not-running', 'Not running'],
  'install-failed': ['not-running', 'Not running'],
  paused:           ['paused', 'Paused'],
  'no-access':      ['no-access', /No access\s*2–7/],
  unreachable:      ['unreachable', /Unreachable\s*2–7/],
  unreadable:       ['unreadable', /Unreadable\s*2–7/],
  manual:           ['off', '—'],
  imported:         ['off', '—'],
};

test('shows every state without hovering, and its reason on hover', async({ start, page }) => {
  const dashboard = await start(Object.keys(STATES));

  await page.setViewportSize({ width: 1440, height: 1400 });
  await dashboard.openList();
  for (const [cluster, [state, words]] of Object.entries(STATES)) {
    await dashboard.expectState(state, cluster);
    await expect(dashboard.by('cell', dashboard.row(cluster))).toContainText(words);
  }
  expect(dashboard.requests(new RegExp(managementIdOf('unreachable')))).toEqual([]);

  for (const [cluster, reason] of [
    ['backoff', /Backoff: timed out.*4 ready, 4 wanted.*6 of 6 nodes ready.*Reported \d+ s ago/s],
    ['install-failed', 'chart not found'],
    ['paused', /Paused by admin 4\d min ago: Storage migration/],
    ['unreachable', 'not connected to Rancher'],
    ['unreadable', 'cut off'],
    ['imported', 'No bounds were found'],
  ]) {
    await dashboard.by('state', dashboard.row(cluster)).hover();
    await expect(dashboard.by('popover')).toContainText(reason);
    await page.mouse.move(0, 0);
    await expect(dashboard.by('popover')).toBeHidden();
  }
});

test('follows a cluster through the recorded life cycle', async({ start, page }) => {
  const dashboard = await start(['steady']);

  await page.clock.install();
  await dashboard.openList();
  await dashboard.expectState('steady', 'steady');
  for (const [step, state] of [[1, 'scaling-up'], [2, 'at-max'], [3, 'backoff'], [6, 'starting']]) {
    replayStep(dashboard.world, 'steady', step);
    await dashboard.skip(34);
    await dashboard.expectState(state, 'steady');
  }
});

test('the popover works by keyboard, survives list updates, and gives focus back to its row', async({ start, page }) => {
  const dashboard = await start(['at-max', 'backoff', 'steady']);
  const { store } = dashboard.world;

  await dashboard.openList();
  const trigger = dashboard.by('cell', dashboard.row('backoff')).getByRole('button');

  await trigger.focus();
  await page.keyboard.press('Enter');
  await expect(dashboard.by('popover')).toBeFocused();

  const other = structuredClone(store.get(TYPES.managementCluster, managementIdOf('steady')));

  other.status.info.kubernetesVersion = 'v1.99.0';
  store.put(TYPES.managementCluster, other);
  await expect(dashboard.row('steady')).toContainText('v1.99.0');
  await expect(dashboard.by('popover')).toBeFocused();

  await page.keyboard.press('Tab');
  await expect(dashboard.by('edit')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(dashboard.by('popover')).toBeHidden();
  await expect(trigger).toBeFocused();

  await page.keyboard.press('Space');
  for (let stop = 0; stop < 4; stop++) {
    await page.keyboard.press('Tab');
  }
  await expect(dashboard.by('popover')).toBeHidden();
  await expect(trigger).toBeFocused();
});

test('polls visible rows only, nothing in a hidden window, and a cluster without an autoscaler once', async({ start, page }) => {
  const dashboard = await start(['imported', 'no-access']);
  const asked = (cluster) => dashboard.requests(new RegExp(`${ managementIdOf(cluster) }.*(configmaps|accessreviews)`)).length;
  const setHidden = (hidden) => page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

  addFiller(dashboard.world, 60);
  await page.clock.install();
  await dashboard.openList();
  await dashboard.expectState('steady', 'team-0001');
  await dashboard.settle();
  const denied = asked('no-access');

  expect([asked('team-0060'), asked('imported')]).toEqual([0, 1]);

  await setHidden(true);
  await dashboard.settle();
  const [before, polls] = [dashboard.requests().length, asked('team-0001')];

  await dashboard.skip(120);
  expect(dashboard.requests()).toHaveLength(before);

  await setHidden(false);
  await expect.poll(() => asked('team-0001')).toBeGreaterThan(polls);
  await dashboard.settle();
  expect([asked('imported'), asked('no-access')]).toEqual([1, denied]);

  await dashboard.row('team-0060').scrollIntoViewIfNeeded();
  await dashboard.expectState('scaling-up', 'team-0060');
});

for (const [name, options, reason] of [
  ['off', { feature: false }, 'cluster-autoscaling feature is off'],
  ['Prime-only', { prime: false }, 'only in Rancher Prime'],
]) {
  test(`with the feature ${ name }, it says so and offers nothing that cannot work`, async({ start, page }) => {
    const dashboard = await start(['steady', 'manual'], options);

    await dashboard.openList();
    await dashboard.expectState('not-running', 'steady');
    await expect(page.getByRole('columnheader', { name: 'Autoscaler' })).toHaveCount(1);
    await expect((await dashboard.openRowMenu('steady')).filter({ hasText: /Autoscaler|Scaling/ })).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expect(await dashboard.openTab('steady')).toContainText(reason);
    await expect(dashboard.by('pause').or(dashboard.by('edit'))).toHaveCount(0);
    await expect(page.locator('.identifying-information')).not.toContainText('Autoscaler');

    await dashboard.openTab('manual');
    await expect(dashboard.by('getStarted')).toContainText(reason);
    await expect(dashboard.by('getStarted')).toContainText('cloudProvider: rancher');
  });
}

test('hides the built-in column, in the flat list and in the grouped one', async({ start, page }) => {
  const dashboard = await start(['at-max']);
  const builtInCell = dashboard.row('at-max').locator('td.col-autoscaler');
  const heading = page.getByRole('columnheader', { name: 'Autoscaler' });

  // The list offers grouping only where a third workspace has clusters.
  await page.route('**/v1/counts*', async(route) => {
    const json = await (await route.fetch()).json();

    json.data[0].counts[TYPES.cluster].namespaces = { other: { count: 1 } };
    await route.fulfill({ json });
  });
  await dashboard.openList();
  await dashboard.expectState('at-max', 'at-max');
  await expect(builtInCell).toBeHidden();
  await expect(heading).toHaveCount(1);

  await page.getByRole('button', { name: 'Group by Workspace' }).click();
  await expect(builtInCell).toHaveCount(1);
  await expect(builtInCell).toBeHidden();
  await expect(heading).toHaveCount(1);
  await dashboard.expectState('at-max', 'at-max');
});
