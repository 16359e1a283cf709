// Waiting pods as a state, lists that are followed, and what the URL keeps.
import { expireVersions } from '../../sandbox/api/watch';
import { addFiller, addScenario } from '../../sandbox/fleet';
import { statusEvent } from '../../sandbox/fleet/tools';
import { node } from '../support/madeUp';
import { FAILED_REQUEST } from './support/dashboard';
import { expect, test } from './support/fixtures';

test('the column, the popover and the overview say how many pods wait, and are green only if nothing needs attention', async({ start }) => {
  const dashboard = await start(['pods-waiting', 'drift', 'flapping', 'own-unknown', 'own-crashing', 'steady']);

  addScenario(dashboard.world, 'steady', 'draining');
  const { nodes, events } = dashboard.world.workload('draining');
  const began = new Date(Date.now() - 20 * 60_000);

  nodes.at(-1).spec.taints = [{ key: 'ToBeDeletedByClusterAutoscaler', value: String(Math.round(began / 1000)) }];
  events.push({
    ...statusEvent('ScaleDown', 'marked the node as toBeDeleted/unschedulable', began.toISOString()),
    involvedObject: { kind: 'Node', name: nodes.at(-1).metadata.name },
  });
  await dashboard.openList();
  await dashboard.expectState('pods-waiting', 'pods-waiting');
  await expect(dashboard.by('waiting', dashboard.row('pods-waiting'))).toHaveText('2 pods waiting for 12 min');
  await expect(await dashboard.openPopover('pods-waiting')).toContainText(/^\s*pods-waiting.*2 pods waiting for 12 min/s);
  for (const cluster of ['drift', 'flapping', 'own-unknown']) {
    await expect(dashboard.by('state', dashboard.row(cluster))).toHaveClass(/tone-warning/);
  }
  await expect(dashboard.by('state', dashboard.row('steady'))).toHaveClass(/tone-success/);
  await expect(dashboard.by('state', dashboard.row('draining'))).toHaveText('Slow drain');

  await dashboard.openOverview('?show=attention');
  await expect(dashboard.by('overviewRow')).toHaveCount(6);
  await expect(dashboard.row('own-crashing')).toContainText('CrashLoopBackOff');
  await expect(dashboard.row('own-unknown')).toContainText('no pool to scale');
  await expect(dashboard.row('flapping')).toContainText('keeps growing and shrinking');
});

test('knows Karpenter, and warns where it runs beside an autoscaler', async({ start }) => {
  const dashboard = await start(['karpenter', 'eks']);

  dashboard.world.workload('eks').nodes.push(node('spot-0', { labels: { 'karpenter.sh/nodepool': 'spot' } }));
  await dashboard.openList();
  await dashboard.expectState('karpenter', 'karpenter');
  const tab = await dashboard.openTab('karpenter');

  await expect(tab.getByRole('link', { name: 'View NodePools' })).toHaveAttribute('href', /explorer\/karpenter\.sh\.nodepool$/);
  await expect(dashboard.by('getStarted')).toHaveCount(0);
  await dashboard.openTab('eks');
  await expect(dashboard.finding('beside-karpenter')).toBeVisible();
});

test('reads a list once and then its changes, and survives what goes wrong with a watch', async({ start, page }) => {
  const dashboard = await start(['steady']);
  const workload = dashboard.world.workload('steady');
  const lists = () => dashboard.requests(/v1\/events\?(?!.*watch=)/).length;
  let added = 0;

  async function expectNewEvent() {
    workload.events.push(statusEvent('ScaleUpFailed', `Number ${ ++added }`, new Date(Date.now() + added * 1000).toISOString()));
    await dashboard.skip(12);
    await expect(dashboard.by('event').first()).toContainText(`Number ${ added }`);
  }

  dashboard.expectedErrors.push(FAILED_REQUEST);
  await page.clock.install();
  await dashboard.openTab('steady');
  await dashboard.settle();
  await expectNewEvent();
  await expectNewEvent();
  expect(dashboard.requests(/clusters\/[^/]+\/api\/v1\/events\?(?!.*(watch=|kind!=Pod))/)).toHaveLength(1);

  const before = lists();

  expireVersions(workload);
  await expectNewEvent();
  expect(lists()).toBe(before + 1);

  for (const reply of [403, 'html', 'cut']) {
    dashboard.sandbox.faults.add({ match: /events.*watch=1/, reply, times: 1 });
    await expectNewEvent();
    await expectNewEvent();
  }
  await expect(dashboard.by('unchecked')).toHaveCount(0);
});

test('opens on Summary, and keeps the view and its filters through a reload and Back', async({ start, page }) => {
  const dashboard = await start(['backoff']);
  const tab = await dashboard.openTab('backoff');

  await expect(dashboard.finding('backoff')).toBeVisible();
  await dashboard.view('Events');
  await tab.getByLabel('Pool', { exact: true }).selectOption('batch');
  await expect(tab).toContainText('DeleteUnregistered');
  await tab.getByLabel('Search events').pressSequentially('default backoff');
  await expect(dashboard.by('event').first()).toContainText('in backoff after failed scale-up');

  await dashboard.view('Nodes');
  await expect(dashboard.by('node')).toHaveCount(1);
  await dashboard.by('node').getByRole('link').first().click();
  await expect(dashboard.by('answer')).toBeVisible();
  await page.goBack();
  await expect(dashboard.by('node')).toHaveCount(1);
  await page.reload();
  await dashboard.view('Events');
  await expect(tab.getByLabel('Search events')).toHaveValue('default backoff');
  await expect(page).toHaveURL(/#autoscaler$/);
});

test('each action ends at the thing that it names', async({ start }) => {
  const dashboard = await start(['unhealthy', 'own-crashing']);
  const tab = await dashboard.openTab('unhealthy');

  await dashboard.button('View nodes', dashboard.finding('pool-unhealthy')).click();
  await expect(tab.getByRole('tab', { name: 'Nodes' })).toBeFocused();
  await expect(dashboard.by('node').first()).toBeInViewport();
  expect((await dashboard.by('node').allInnerTexts()).filter((text) => !/workers.*Not ready/s.test(text))).toEqual([]);

  await dashboard.openTab('own-crashing');
  await expect(dashboard.by('explanation').getByRole('link', { name: 'View logs' })).toHaveAttribute('href', /\/log\?.*previous=true/);
});

test('notices an autoscaler that is installed while the tab is open, though it crashes', async({ start, page }) => {
  const dashboard = await start(['imported', 'own-crashing']);
  const { deployments, pods } = dashboard.world.workload('own-crashing');

  await page.clock.install();
  await dashboard.openTab('imported');
  await dashboard.settle();
  Object.assign(dashboard.world.workload('imported'), { deployments, pods });
  await dashboard.skip(70);
  await dashboard.expectState('not-running');
});

test('closes the popover when its row scrolls away', async({ start }) => {
  const dashboard = await start(['at-max']);

  addFiller(dashboard.world, 40);
  await dashboard.openList();
  await expect(await dashboard.openPopover('at-max')).toBeVisible();
  await dashboard.row('team-0040').scrollIntoViewIfNeeded();
  await expect(dashboard.by('popover')).toHaveCount(0);
});
