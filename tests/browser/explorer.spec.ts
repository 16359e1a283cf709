import { pod } from '../support/madeUp';
import { expect, test } from './support/fixtures';

const PROTECTED = 'cluster-autoscaler.kubernetes.io/scale-down-disabled';

const nodeEndingIn = (dashboard, cluster, suffix) =>
  dashboard.world.workload(cluster).nodes.find(({ metadata }) => metadata.name.endsWith(suffix));

test('a waiting pod and its workload say why, and offer what helps', async({ start }) => {
  const dashboard = await start(['at-max']);

  await dashboard.explore('at-max', 'pod/default/huge-jn6dq');
  await expect(dashboard.by('answer')).toContainText(/No pool fits.*has 4 cpu free, and the pod requests 64/s);

  await dashboard.explore('at-max', 'apps.replicaset/default/scaler');
  await expect(dashboard.by('answer')).toContainText('With a maximum of 5, “workers” would take 1 pod.');
  await dashboard.button('Raise max', dashboard.by('answer')).click();
  await dashboard.save();
  expect(dashboard.sizes('at-max', 'workers')).toEqual([1, 4, 5]);
  await expect(dashboard.by('answer')).toContainText(/has room to grow.*From “workers”/);

  await dashboard.by('answer').getByRole('link', { name: 'Open autoscaler' }).click();
  await expect(dashboard.by('pending')).toHaveCount(3);
  await dashboard.by('pending').getByRole('link', { name: 'huge', exact: true }).click();
  await expect(dashboard.by('answer')).toContainText('No pool fits');
});

test('a node says what keeps it, and can be protected, unless its removal has begun', async({ start }) => {
  const dashboard = await start(['scaling-down']);
  const node = (suffix) => nodeEndingIn(dashboard, 'scaling-down', suffix);

  await dashboard.explore('scaling-down', `node/${ node('6xkmg').metadata.name }`);
  await expect(dashboard.by('answer')).toContainText(/in the pool “workers”.*Kept.*50% of its CPU is requested/s);

  await dashboard.explore('scaling-down', `node/${ node('fl5gt').metadata.name }`);
  await dashboard.button('Protect from scale-down').dblclick();
  await expect(dashboard.by('answer')).toContainText('It is protected from scale-down.');
  expect(node('fl5gt').metadata.annotations[PROTECTED]).toBe('true');
  await dashboard.button('Allow scale-down').click();
  await expect(dashboard.button('Protect from scale-down')).toBeVisible();
  expect(node('fl5gt').metadata.annotations?.[PROTECTED]).toBeUndefined();

  await dashboard.settle();
  node('fl5gt').spec.taints.push({ key: 'ToBeDeletedByClusterAutoscaler', effect: 'NoSchedule' });
  await dashboard.button('Protect from scale-down').click();
  await expect(dashboard.growl('already begun to remove it')).toBeVisible();
  expect(dashboard.writes()).toHaveLength(2);
});

test('the cluster dashboard has a card with the state, the pools and the waiting pods', async({ start }) => {
  const dashboard = await start(['at-max']);

  await dashboard.explore('at-max');
  await expect(dashboard.by('answer')).toBeVisible();
  await expect(dashboard.by('answer')).toContainText(/At maximum.*3 pods waiting for 12 min.*workers/s);
});

test('shows nothing and stops asking where there is no autoscaler, or nothing to say', async({ start, page }) => {
  const dashboard = await start(['manual', 'at-max']);
  const { nodes, pods } = dashboard.world.workload('manual');
  const running = dashboard.world.workload('at-max').pods.find(({ spec }) => spec.nodeName);

  pods.push(pod('stuck-0'));
  await page.clock.install();
  await dashboard.explore('at-max', `pod/${ running.metadata.namespace }/${ running.metadata.name }`);
  await dashboard.settle();
  expect(dashboard.requests()).toEqual([]);

  for (const where of ['', 'pod/default/stuck-0', `node/${ nodes[0].metadata.name }`]) {
    await dashboard.explore('manual', where);
    await dashboard.settle();
    const asked = dashboard.requests().length;

    await dashboard.skip(120);
    expect(dashboard.requests()).toHaveLength(asked);
    await expect(dashboard.by('answer').or(page.locator('.extension-card:visible'))).toHaveCount(0);
  }
});

test('a project member gets what the pod’s events tell, and a text for the owner', async({ start, page, context }) => {
  const dashboard = await start(['at-max'], { role: 'project-member' });
  const longAgo = new Date(Date.now() - 10 * 60_000).toISOString();

  // By its events alone, a scale-up of the last minutes may still bring the pod's node.
  dashboard.world.workload('at-max').events.filter(({ reason }) => reason === 'TriggeredScaleUp')
    .forEach((event) => Object.assign(event, { firstTimestamp: longAgo, lastTimestamp: longAgo }));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await dashboard.explore('at-max', 'pod/default/scaler-cxw95');
  await expect(dashboard.by('answer')).toContainText(/No scale-up was triggered.*One pool: at the maximum size/s);
  await dashboard.button('Copy a message for the owner').click();
  expect(await page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/at-max.*default\/scaler-cxw95.*max node group size reached.*http:.*\/at-max\?view=pending#autoscaler$/);

  await dashboard.explore('at-max');
  await dashboard.settle();
  await expect(dashboard.by('answer')).toHaveCount(0);
});
